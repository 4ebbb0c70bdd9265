//! What a subagent provider can do for a child, by itself or through the plugin.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Capability {
    /// It can give the child a model, an effort and a token limit.
    AgentOptions,
    Persona,
    ToolFilter,
    DepthLimit,
    OutputSchema,
    /// It runs the child inside the host's process, where it can go on in the background.
    PrepareContinuable,
    /// It runs the child where the plugin can count its work and judge its calls. Those are the
    /// providers that have `PrepareContinuable`, so the plugin does not report this one.
    InProcess,
    /// It runs the child inside the host's file sandbox.
    Sandbox,
    AgentPreset,
}

/// The providers that ship with DSH.
pub const PROVIDERS: [&str; 6] = ["spawn", "fork", "acp", "codex", "claude-code", "dsh-sdk"];

impl Capability {
    /// As the plugin reports it, and as messages name it.
    pub fn name(self) -> &'static str {
        match self {
            Self::AgentOptions => "agentOptions",
            Self::Persona => "persona",
            Self::ToolFilter => "toolFilter",
            Self::DepthLimit => "depthLimit",
            Self::OutputSchema => "outputSchema",
            Self::PrepareContinuable => "prepareContinuable",
            Self::InProcess => "inProcess",
            Self::Sandbox => "sandbox",
            Self::AgentPreset => "agentPreset",
        }
    }

    /// Whether DSH's own provider of that name lacks this on every host.
    pub fn is_never_in(self, provider: &str) -> bool {
        match provider {
            "spawn" => false,
            "fork" => self == Self::AgentPreset,
            "dsh-sdk" => self != Self::AgentOptions,
            other => PROVIDERS.contains(&other),
        }
    }
}
