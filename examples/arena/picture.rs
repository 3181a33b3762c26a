//! A picture of one tick.

use fixgeo::gizmos::{Color, Gizmos};
use fixgeo::{Aabb, Angle, Sector, Segment};

use crate::game::{Scenario, Side, Team, Vec2, Weapon, World};

/// An attack takes one tick, so it stays in the picture for a few more.
const AFTERGLOW: u16 = 3;

const ROUTE: Color = Color::rgb(222, 222, 222);
const STRIP: Color = Color::rgb(170, 220, 185);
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
    let corner = scenario.field.div_int(2);
    let field = Aabb::new(-corner, corner);
    if let Some(strip) = field.intersection(scenario.contested_strip()) {
        picture.shape(&strip, STRIP);
    }
    picture.shape(&field, Color::GRAY);
    for side in Side::BOTH {
        for squad in &scenario.squads {
            picture.shape(&squad.path(side), ROUTE);
        }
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
    draw_legend(&mut picture, scenario.field, world.tick);
    picture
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
        let tail = shot
            .position
            .add_scaled(-shot.direction, scenario.unit_radius);
        picture.line(tail, shot.position, SHOT);
    }
}

/// Draws a row of samples and their names below the field.
fn draw_legend(picture: &mut Gizmos<Vec2>, field: Vec2, tick: u64) {
    // The legend is laid out in hundredths of the field's width.
    let step = Vec2::splat(field.x).div_int(100);
    let bottom_left = -field.div_int(2);
    let at = |x, y| bottom_left + step.mul_elements(Vec2::from_ints(x, y - 4));
    let stroke = |from, to| Segment::new(at(from, 0), at(to, 0));
    let fan = Sector::new(
        at(18, 0),
        Vec2::X,
        Angle::from_degrees(30),
        stroke(0, 3).length(),
    );

    picture.point(at(1, 0), color(Side::Red));
    picture.point(at(9, 0), color(Side::Blue));
    picture.shape(&fan, FAN);
    picture.shape(&stroke(28, 32), BEAM);
    picture.shape(&stroke(40, 41), SHOT);
    picture.shape(&stroke(49, 53), ROUTE);
    picture.shape(&Aabb::new(at(69, -1), at(71, 1)), STRIP);

    let names = [
        "red",
        "blue",
        "fan",
        "beam",
        "shot",
        "patrol route",
        "contested",
    ];
    for (x, name) in [1, 9, 21, 32, 41, 53, 71].into_iter().zip(names) {
        picture.label(at(x, -1), name, Color::BLACK);
    }
    picture.label(at(91, -1), format_args!("tick {tick}"), Color::GRAY);
}
