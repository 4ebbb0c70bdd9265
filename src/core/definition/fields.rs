//! The field table: every top-level key of a definition, declared once.
//!
//! Parsing, the JSON Schema, spelling suggestions and the check of a provider's
//! capabilities all follow from it. A row with a part missing does not compile.

use super::filter::ToolFilter;
use super::slot::{JsonText, Mode, Slot, Timeout};
use crate::core::host::capability::Capability;
use crate::text::{Text, t};

pub const MAX_DEFINITION_BYTES: u64 = 1 << 20;
/// Of the files that are read together. A few links could otherwise fill the memory.
pub const MAX_TOTAL_BYTES: u64 = 64 << 20;

/// Makes the enum `Field` and the struct `Definition` from one list of rows.
macro_rules! fields {
    ($($variant:ident {
        key: $key:literal,
        member: $member:ident: $type:ty = $default:expr,
        slot: $slot:ident,
        needs: $needs:expr,
        help: $help:path,
    })*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Field {
            $($variant,)*
        }

        impl Field {
            /// In the order of the field reference.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub fn key(self) -> &'static str {
                match self {
                    $(Self::$variant => $key,)*
                }
            }

            /// What the provider must be able to do when the field is not at its default.
            pub fn needs(self) -> Option<Capability> {
                match self {
                    $(Self::$variant => $needs,)*
                }
            }

            pub fn help(self) -> Text {
                match self {
                    $(Self::$variant => $help(),)*
                }
            }
        }

        /// What a definition file declares.
        #[derive(Clone, Debug)]
        pub struct Definition {
            $(pub $member: $type,)*
        }

        impl Default for Definition {
            fn default() -> Self {
                Self { $($member: $default,)* }
            }
        }

        impl Definition {
            pub fn slot(&mut self, field: Field) -> Slot<'_> {
                match field {
                    $(Field::$variant => Slot::$slot(&mut self.$member),)*
                }
            }

            /// Whether the field has another value than its default.
            pub fn sets(&self, field: Field) -> bool {
                let default = Self::default();
                match field {
                    $(Field::$variant => self.$member != default.$member,)*
                }
            }
        }
    };
}

fields! {
    Name {
        key: "name",
        member: name: String = String::new(),
        slot: Name,
        needs: None,
        help: t::fields::about_name_field,
    }
    Description {
        key: "description",
        member: description: String = String::new(),
        slot: RequiredText,
        needs: None,
        help: t::fields::about_description_field,
    }
    Enabled {
        key: "enabled",
        member: enabled: bool = true,
        slot: Flag,
        needs: None,
        help: t::fields::about_enabled_field,
    }
    Mode {
        key: "mode",
        member: mode: Mode = Mode::OneShot,
        slot: Mode,
        needs: Some(Capability::PrepareContinuable),
        help: t::fields::about_mode_field,
    }
    Provider {
        key: "provider",
        member: provider: Option<String> = None,
        slot: Text,
        needs: None,
        help: t::fields::about_provider_field,
    }
    LlmProvider {
        key: "llm_provider",
        member: llm_provider: Option<String> = None,
        slot: Text,
        needs: Some(Capability::AgentOptions),
        help: t::fields::about_llm_provider_field,
    }
    Model {
        key: "model",
        member: model: Option<String> = None,
        slot: Text,
        needs: Some(Capability::AgentOptions),
        help: t::fields::about_model_field,
    }
    ReasoningEffort {
        key: "reasoning_effort",
        member: reasoning_effort: Option<String> = None,
        slot: Text,
        needs: Some(Capability::AgentOptions),
        help: t::fields::about_reasoning_effort_field,
    }
    MaxTokens {
        key: "max_tokens",
        member: max_tokens: Option<i64> = None,
        slot: Count,
        needs: Some(Capability::AgentOptions),
        help: t::fields::about_max_tokens_field,
    }
    Persona {
        key: "persona",
        member: has_persona: bool = false,
        slot: LongText,
        needs: Some(Capability::Persona),
        help: t::fields::about_persona_field,
    }
    MaxDepth {
        key: "max_depth",
        member: max_depth: Option<i64> = None,
        slot: Depth,
        needs: Some(Capability::DepthLimit),
        help: t::fields::about_max_depth_field,
    }
    MaxTurns {
        key: "max_turns",
        member: max_turns: Option<i64> = None,
        slot: Count,
        needs: Some(Capability::InProcess),
        help: t::fields::about_max_turns_field,
    }
    MaxTotalTokens {
        key: "max_total_tokens",
        member: max_total_tokens: Option<i64> = None,
        slot: Count,
        needs: Some(Capability::InProcess),
        help: t::fields::about_max_total_tokens_field,
    }
    Timeout {
        key: "timeout",
        member: timeout: Option<Timeout> = None,
        slot: Time,
        needs: Some(Capability::InProcess),
        help: t::fields::about_timeout_field,
    }
    OutputSchema {
        key: "output_schema",
        member: output_schema: Option<JsonText> = None,
        slot: OutputSchema,
        needs: Some(Capability::OutputSchema),
        help: t::fields::about_output_schema_field,
    }
    Tools {
        key: "tools",
        member: tools: Option<ToolFilter> = None,
        slot: Tools,
        needs: Some(Capability::ToolFilter),
        help: t::fields::about_tools_field,
    }
    ReadOnly {
        key: "read_only",
        member: read_only: bool = false,
        slot: Flag,
        needs: Some(Capability::Sandbox),
        help: t::fields::about_read_only_field,
    }
    AgentPreset {
        key: "agent_preset",
        member: agent_preset: Option<String> = None,
        slot: Text,
        needs: Some(Capability::AgentPreset),
        help: t::fields::about_agent_preset_field,
    }
}

impl Field {
    /// The field that a written key names. In a key, `-` equals `_`.
    pub fn named(written: &str) -> Option<Self> {
        let key = written.replace('-', "_");
        Self::ALL.iter().copied().find(|field| field.key() == key)
    }

    pub fn keys() -> Vec<&'static str> {
        Self::ALL.iter().map(|field| field.key()).collect()
    }

    /// Whether it only takes away, so that a policy may have it too.
    pub fn is_limit(self) -> bool {
        use Field::*;
        matches!(
            self,
            MaxDepth | MaxTurns | MaxTotalTokens | Timeout | Tools | ReadOnly
        )
    }

    pub fn is_required(self) -> bool {
        matches!(
            Definition::default().slot(self),
            Slot::Name(_) | Slot::RequiredText(_)
        )
    }
}

impl Definition {
    pub fn provider_or<'a>(&'a self, default: &'a str) -> &'a str {
        self.provider.as_deref().unwrap_or(default)
    }
}

/// `text` as a TOML string, over several lines where it has them.
pub fn quote(text: &str) -> String {
    toml::Value::from(text).to_string()
}

#[test]
fn the_field_reference_has_a_row_with_the_help_of_each_field() {
    let reference = include_str!("../../../guide/fields.md");
    for field in Field::ALL {
        let start = format!("| `{}` |", field.key());
        let end = format!("| {} |", field.help().english());
        let has_row = reference
            .lines()
            .any(|row| row.starts_with(&start) && row.ends_with(&end));
        assert!(
            has_row,
            "guide/fields.md needs the row: {start} TYPE | DEFAULT {end}"
        );
    }
}
