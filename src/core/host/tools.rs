//! The tool table: every tool that DSH is known to have, and what it can do.
//!
//! Lints, powers, imports and the limits that the plugin enforces all follow from it.

/// The plugin's own tool. In a definition this name always means it, whatever it is called now.
pub const DEFAULT_TOOL_NAME: &str = "subagent_custom";

/// What a tool can do, as far as some limit depends on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ability {
    ReadsFiles,
    /// It changes files through the host's file service, which the sandbox contains.
    EditsFiles,
    /// It is the shell of some operating system.
    Shell,
    /// It runs the model's code in the host's process, where no sandbox or filter reaches.
    RunsCodeInHost,
    Delegates,
    /// It can ask another session to act, and that session is under none of this one's limits.
    ReachesSessions,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Presence {
    /// The usual profiles have it, on some host and system.
    Common,
    /// Only later hosts, optional bundles or special presets have it.
    Occasional,
    /// The host adds it to a child that needs it to answer or to find its tools, so `allow` need
    /// not list it.
    Reserved,
}

struct HostTool {
    name: &'static str,
    presence: Presence,
    abilities: &'static [Ability],
}

const fn tool(name: &'static str, presence: Presence, abilities: &'static [Ability]) -> HostTool {
    HostTool {
        name,
        presence,
        abilities,
    }
}

/// Imported files list tools of one ability in this order, so add a new one after its kin.
#[rustfmt::skip]
const TABLE: &[HostTool] = {
    use Ability::*;
    use Presence::*;
    &[
        // Files
        tool("read", Common, &[ReadsFiles]),
        tool("read_image", Common, &[ReadsFiles]),
        tool("write", Common, &[EditsFiles]),
        tool("edit", Common, &[EditsFiles]),
        tool("str_replace_editor", Common, &[ReadsFiles, EditsFiles]),
        tool("apply_patch", Occasional, &[EditsFiles]),
        tool("glob", Common, &[]),
        tool("grep", Common, &[]),
        tool("lsp", Occasional, &[]),

        // Commands and programs
        tool("bash", Common, &[Shell]),
        tool("pwsh", Common, &[Shell]),
        tool("run_code", Reserved, &[RunsCodeInHost]),
        tool("cordis_define", Occasional, &[RunsCodeInHost]),
        tool("cordis_run", Occasional, &[RunsCodeInHost]),
        tool("plugin_manager", Occasional, &[RunsCodeInHost]),
        tool("job_kill", Common, &[]),
        tool("job_list", Common, &[]),
        tool("job_output", Common, &[]),
        tool("terminal_close", Occasional, &[]),
        tool("terminal_list", Occasional, &[]),
        tool("terminal_open", Occasional, &[]),
        tool("terminal_read", Occasional, &[]),
        tool("terminal_send", Occasional, &[]),
        tool("terminal_signal", Occasional, &[]),

        // Other agents
        tool("subagent", Common, &[Delegates]),
        tool("subagent_fork", Common, &[Delegates]),
        tool("subagent_oar", Occasional, &[Delegates]),
        tool("workflow", Common, &[Delegates]),
        tool("ralph", Common, &[Delegates]),
        tool("session_send_message", Occasional, &[ReachesSessions]),
        tool("interrupt_agent", Common, &[]),
        tool("list_agents", Common, &[]),
        tool("list_subagent_models", Occasional, &[]),
        tool("send_message", Common, &[]),
        tool("wait_agent", Occasional, &[]),
        tool("report", Reserved, &[]),
        tool("structured_output", Reserved, &[]),

        // Everything else
        tool("ask_user_question", Common, &[]),
        tool("cordis_inspect_list", Occasional, &[]),
        tool("cordis_inspect_query", Occasional, &[]),
        tool("create_goal", Common, &[]),
        tool("create_worktree", Occasional, &[]),
        tool("enter_worktree", Occasional, &[]),
        tool("exit_plan_mode", Common, &[]),
        tool("exit_worktree", Occasional, &[]),
        tool("get_goal", Common, &[]),
        tool("list_mcp_resource_templates", Occasional, &[]),
        tool("list_mcp_resources", Occasional, &[]),
        tool("plugin_market", Occasional, &[]),
        tool("present", Occasional, &[]),
        tool("read_mcp_resource", Occasional, &[]),
        tool("session_search", Occasional, &[]),
        tool("skill", Common, &[]),
        tool("todo_write", Common, &[]),
        tool("tool_search", Reserved, &[]),
        tool("update_goal", Common, &[]),
        tool("web_fetch", Common, &[]),
        tool("web_search", Common, &[]),
        tool("working_directory", Occasional, &[]),
    ]
};

pub fn presence(name: &str) -> Option<Presence> {
    TABLE
        .iter()
        .find(|tool| tool.name == name)
        .map(|tool| tool.presence)
}

pub fn can(name: &str, ability: Ability) -> bool {
    with(ability).any(|tool| tool == name)
}

pub fn with(ability: Ability) -> impl Iterator<Item = &'static str> {
    TABLE
        .iter()
        .filter(move |tool| tool.abilities.contains(&ability))
        .map(|tool| tool.name)
}

/// In alphabetical order.
pub fn present(presence: Presence) -> Vec<&'static str> {
    let mut names: Vec<_> = TABLE
        .iter()
        .filter(|tool| tool.presence == presence)
        .map(|tool| tool.name)
        .collect();
    names.sort_unstable();
    names
}

#[test]
fn no_tool_is_in_the_table_twice() {
    let names: std::collections::HashSet<_> = TABLE.iter().map(|tool| tool.name).collect();
    assert_eq!(names.len(), TABLE.len());
}
