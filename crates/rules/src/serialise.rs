//! Players, statuses and ends as JSON has them, in reports, in the API and in stored games.

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{EndedBy, GameEnd, Player, Status};

impl Serialize for Player {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

impl<'de> Deserialize<'de> for Player {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = u8::deserialize(deserializer)?;
        let refusal = || Error::invalid_value(Unexpected::Unsigned(number.into()), &"1 or 2");
        Self::from_number(number).ok_or_else(refusal)
    }
}

impl Serialize for Status {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Every end has both fields, so that a draw's winner is `null`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct EndFields {
    by: EndedBy,
    winner: Option<Player>,
}

impl Serialize for GameEnd {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        EndFields { by: self.by(), winner: self.winner() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for GameEnd {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let EndFields { by, winner } = EndFields::deserialize(deserializer)?;
        Self::new(by, winner).ok_or_else(|| Error::custom("the winner does not fit the end"))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json, to_value};

    use super::*;

    #[test]
    fn each_end_has_its_stored_form() {
        let winner = Player::Two;
        for (end, stored) in [
            (GameEnd::Four { winner }, json!({"by": "four", "winner": 2})),
            (GameEnd::FullBoard, json!({"by": "full-board", "winner": null})),
            (GameEnd::Resignation { winner }, json!({"by": "resignation", "winner": 2})),
            (GameEnd::Time { winner }, json!({"by": "time", "winner": 2})),
            (GameEnd::Decision { winner: None }, json!({"by": "decision", "winner": null})),
        ] {
            assert_eq!(to_value(end).unwrap(), stored);
            assert_eq!(from_value::<GameEnd>(stored).unwrap(), end);
        }
    }

    #[test]
    fn an_end_that_no_game_has_is_refused() {
        for (by, winner) in [("four", None), ("full-board", Some(1)), ("time", Some(3))] {
            assert!(from_value::<GameEnd>(json!({"by": by, "winner": winner})).is_err(), "{by}");
        }
    }

    #[test]
    fn a_status_is_what_it_displays_as() {
        let statuses = [Status::Turn(Player::One), Status::Won(Player::Two), Status::Draw];
        assert_eq!(to_value(statuses).unwrap(), json!(["turn-1", "won-2", "draw"]));
    }
}
