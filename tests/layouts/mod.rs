//! The types that the cases in `vectors/` name.

/// Returns a generic function for the type of this name, which may be any or only those listed.
macro_rules! in_layout {
    ($name:expr, $function:ident) => {
        in_layout!($name, $function, [I4F4, I8F8, I16F16, U16F16, I32F32, I48F16, I4F60, I64F64])
    };
    ($name:expr, $function:ident, [$($layout:ident),+]) => {
        match $name {
            $(stringify!($layout) => $function::<fixgeo::fixed::types::$layout>,)+
            name => panic!("{} is not compiled for a type named {name}", stringify!($function)),
        }
    };
}
pub(crate) use in_layout;
