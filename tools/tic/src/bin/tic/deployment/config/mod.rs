//! The game's settings and guards, and the steps that change them. Each action sets a whole row.

pub mod fields;
mod units;

use tic_core::Name;
use tic_view::rows::{Config, GuardSettings, Guards};

use super::{guards, ram};
use crate::chain::{Call, Step};
use fields::{CONFIG, Field, GUARDS};

pub fn set_config(game: Name, old: &Config, new: &Config) -> Step {
    let mut step = set_row(game, "setconfig", CONFIG, old, new);
    if new.funded_rows > old.funded_rows {
        step.ram = ram::reserve(new.funded_rows - old.funded_rows);
    }
    if old.paused == new.paused {
        step.side_effects.push(match new.paused.is_set() {
            true => "so it pauses the game again, if that has been resumed by then".into(),
            false => "so it lifts any pause that is made before it is executed".into(),
        });
    }
    step
}

/// `stored` is `None` before the first.
pub fn set_guards(game: Name, stored: Option<GuardSettings>, new: &GuardSettings) -> Step {
    let old = stored.unwrap_or(guards::UNSET);
    Step {
        ram: stored.map_or(ram::lone_row::<Guards>(), |_| 0),
        ..set_row(game, "setguards", GUARDS, &old, new)
    }
}

fn set_row<Row>(game: Name, action: &str, all: &[Field<Row>], old: &Row, new: &Row) -> Step {
    let purpose = format!("change {}", fields::differences(all, old, new).join(", "));
    let call = Call::action(game, action, game, fields::to_json(all, new));
    let rest = fields::alike(all, old, new).join(", ");
    let mut step = Step::new(purpose, call, 0);
    if !rest.is_empty() {
        step.side_effects
            .push(format!("it also sets {rest}, whatever they are by then"));
    }
    step
}
