//! A picture of one tick.

use fixgeo::gizmos::{Color, Gizmos};
use fixgeo::{Aabb, Angle, Sector, Segment};

use crate::game::{Num, Scenario, Side, Team, Vec2, Weapon, World};

/// An attack takes one tick, so it stays in the picture for a few more.
const AFTERGLOW: u16 = 3;

const ROUTE: Color = Color::from_rgb(228, 228, 228);
const STRIP: Color = Color::from_rgb(170, 220, 185);
const FAN: Color = Color::ORANGE;
const BEAM: Color = Color::PURPLE;
const SHOT: Color = Color::BLACK;

fn color(side: Side) -> Color {
    match side {
        Side::Red => Color::RED,
        Side::Blue => Color::BLUE,
    }
}

pub fn draw(scenario: &Scenario, world: &World) -> Gizmos<Vec2> {
    let mut picture = Gizmos::new();
    let units = 2 * world.teams[0].units.len();
    let fields = units.div_ceil(scenario.units() as usize);
    for center in scenario.field_centers().take(fields) {
        draw_field(&mut picture, scenario, center);
    }
    for team in &world.teams {
        draw_attacks(&mut picture, scenario, team);
    }
    for team in &world.teams {
        for unit in &team.units {
            let nose = unit.facing().with_length(scenario.unit_radius).mul_int(2);
            picture.line(unit.position, unit.position + nose, color(team.side));
        }
        for unit in &team.units {
            picture.point(unit.position, color(team.side));
        }
    }
    let height = scenario.field.mul_int(fields as u32).y;
    draw_legend(&mut picture, scenario.field, height.max(scenario.field.x), world.tick);
    picture
}

fn draw_field(picture: &mut Gizmos<Vec2>, scenario: &Scenario, center: Vec2) {
    let corner = scenario.field.div_int(2);
    let field = Aabb::new(center - corner, center + corner);
    for squad in &scenario.squads {
        for side in Side::BOTH {
            for leg in squad.path(side).legs() {
                picture.line(center + leg.a, center + leg.b, ROUTE);
            }
        }
    }
    if let Some(strip) = field.intersection(scenario.contested_strip()) {
        picture.shape(&strip, STRIP);
    }
    picture.shape(&field, Color::GRAY);
}

fn draw_attacks(picture: &mut Gizmos<Vec2>, scenario: &Scenario, team: &Team) {
    for unit in &team.units {
        let kind = scenario.kind_of(&scenario.squads[unit.squad as usize]);
        if unit.reload == 0 || kind.reload - unit.reload > AFTERGLOW {
            continue;
        }
        match kind.weapon {
            Weapon::Fan { half_angle } => picture.shape(&unit.fan(kind, half_angle), FAN),
            Weapon::Beam { width } => picture.shape(&unit.beam(kind, width).segment(), BEAM),
            Weapon::Gun { .. } => {}
        }
    }
    for shot in &team.shots {
        let tail = shot.position.add_scaled(-shot.direction, scenario.unit_radius);
        picture.line(tail, shot.position, SHOT);
    }
}

/// Draws a row of samples and their names, `width` long, below the field.
fn draw_legend(picture: &mut Gizmos<Vec2>, field: Vec2, width: Num, tick: u64) {
    // Places are in hundredths of the width, from a whole coordinate that suits the caption.
    let step = Vec2::splat(width).div_int(100);
    let origin = (-field.div_int(2) - step.mul_elements(Vec2::from_ints(0, 4))).map(Num::floor);
    let at = |x, y| origin + step.mul_elements(Vec2::from_ints(x, y));
    let stroke = |from, to| Segment::new(at(from, 1), at(to, 1));
    let reach = stroke(0, 2).length();

    picture.point(at(1, 1), color(Side::Red));
    picture.point(at(9, 1), color(Side::Blue));
    picture.shape(&Sector::new(at(19, 0), Vec2::Y, Angle::from_degrees(50), reach), FAN);
    picture.shape(&stroke(28, 32), BEAM);
    picture.shape(&stroke(40, 41), SHOT);
    picture.shape(&stroke(49, 53), ROUTE);
    picture.shape(&Aabb::new(at(69, 0), at(71, 2)), STRIP);

    let names = ["red", "blue", "fan", "beam", "shot", "patrol route", "contested"];
    for (x, name) in [1, 9, 21, 32, 41, 53, 71].into_iter().zip(names) {
        picture.label(at(x, 0), name, Color::BLACK);
    }
    picture.label(at(91, 0), format_args!("tick {tick}"), Color::GRAY);
}
