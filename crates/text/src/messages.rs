//! Formatting messages.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::{Language, catalogue::CATALOGUES};

/// An argument of a message: text or a number.
#[derive(Clone, Debug)]
pub struct Value(FluentValue<'static>);

macro_rules! value_from {
    ($($type:ty),*) => {
        $(impl From<$type> for Value {
            fn from(value: $type) -> Self {
                Self(value.into())
            }
        })*
    };
}

value_from!(String, u8, u16, u32, u64, usize, i8, i32);

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl Language {
    /// A message that takes no arguments. See [`format`](Self::format).
    pub fn text(self, id: &str) -> String {
        self.format(id, &[])
    }

    /// A message with its arguments filled in.
    ///
    /// # Panics
    ///
    /// In a debug build, if the message or an argument is missing, so that tests catch it.
    /// A release build shows the missing name instead.
    pub fn format(self, id: &str, arguments: &[(&str, Value)]) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message `{id}` in {self:?}");
        let Some(pattern) = pattern else {
            return id.to_owned();
        };
        let arguments: FluentArgs =
            arguments.iter().map(|(name, value)| (*name, value.0.clone())).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "message `{id}` in {self:?}: {errors:?}");
        text.into_owned()
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
            // Both languages run left to right, and the isolating marks show up in terminals.
            bundle.set_use_isolating(false);
            for catalogue in CATALOGUES {
                let resource = FluentResource::try_new(catalogue.source(self).to_owned());
                bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            }
            bundle
        })
    }
}
