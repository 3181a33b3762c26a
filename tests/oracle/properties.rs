//! Every operation on generated arguments.

use std::collections::BTreeMap;

use crate::runner::{for_arguments, for_operations};

fn matches_the_exact_oracle(dimensions: usize) {
    for_operations(|operation| {
        if operation.dimensions != dimensions {
            return Ok(());
        }
        for_arguments(operation, 24, |arguments| operation.check(arguments))
    });
}

#[test]
fn numbers_and_angles_match_the_exact_oracle() {
    matches_the_exact_oracle(1);
}

#[test]
fn the_plane_matches_the_exact_oracle() {
    matches_the_exact_oracle(2);
}

#[test]
fn space_matches_the_exact_oracle() {
    matches_the_exact_oracle(3);
}

#[test]
fn everything_is_as_near_to_f64_as_its_error_allows() {
    let mut compared = BTreeMap::<_, u32>::new();
    for_operations(|operation| {
        if operation.is_checked() {
            return Ok(());
        }
        let compared = compared.entry((&operation.name, operation.dimensions)).or_default();
        for_arguments(operation, 25, |arguments| {
            *compared += u32::from(operation.check_in_floats(arguments)?);
            Ok(())
        })
    });
    compared.retain(|_, count| *count < 10);
    assert!(compared.is_empty(), "floats decided too little: {compared:?}");
}

#[test]
fn tuned_paths_match_the_definition_in_a_wider_type() {
    for_operations(|operation| {
        let Some(wide) = operation.widened() else {
            return Ok(());
        };
        for_arguments(operation, 400, |arguments| {
            if operation.is_undefined(arguments) {
                return Ok(());
            }
            operation.check_against(wide, arguments)
        })
    });
}
