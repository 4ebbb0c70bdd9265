//! Why a call did not complete. The model and the record get the English.

catalogue! {
    not_an_object() =>
        "invalid arguments: expected an object with the strings agent_type, description and prompt",
        "参数无效：应为包含 agent_type、description 和 prompt 三个字符串的对象";
    missing_argument(key) =>
        "invalid arguments: `{key}` must be a non-empty string",
        "参数无效：`{key}` 必须是非空字符串";
    extra_argument(key, keys) =>
        "invalid arguments: `{key}` is not a parameter; pass only {keys}",
        "参数无效：没有 `{key}` 这个参数；只能传入 {keys}";
    no_agent_type() =>
        "invalid arguments: no valid agent_type",
        "参数无效：没有有效的 agent_type";
    unknown_agent(name, available) =>
        "unknown subagent \"{name}\"; available: {available}",
        "未知的子代理 \"{name}\"；可用的有：{available}";
    untrusted(name, file) =>
        "subagent \"{name}\" is untrusted: {file} is not approved",
        "子代理 \"{name}\" 未被信任：{file} 尚未批准";
    may_not_run(name, reason) =>
        "subagent \"{name}\" may not run: {reason}",
        "子代理 \"{name}\" 不得运行：{reason}";
    out_of_scope(name, allowed) =>
        "this subagent may not call \"{name}\"; it may call: {allowed}",
        "此子代理不得调用 \"{name}\"；可以调用的有：{allowed}";
    disabled(name, file) =>
        "subagent \"{name}\" is disabled in {file}",
        "子代理 \"{name}\" 已在 {file} 中停用";
    withheld(reason) =>
        "{reason}; ask the user to run `dsh-agents doctor`",
        "{reason}；请运行 `dsh-agents doctor`";
    failed_to_load(name, reason, file) =>
        "subagent \"{name}\" failed to load: {reason} in {file}",
        "子代理 \"{name}\" 加载失败：{reason}，见 {file}";
    at_line(reason, line) => "{reason} (line {line})", "{reason}（第 {line} 行）";
    unknown_provider(name, provider, registered) =>
        "subagent \"{name}\" names the unknown provider \"{provider}\"; registered: {registered}",
        "子代理 \"{name}\" 指定了未知的提供方 \"{provider}\"；已注册的有：{registered}";
    provider_lacks(name, provider, missing) =>
        "subagent \"{name}\" cannot run on provider \"{provider}\": it lacks {missing}",
        "子代理 \"{name}\" 无法在提供方 \"{provider}\" 上运行：缺少 {missing}";
    needed_for(capability, key) => "{capability} (for {key})", "{capability}（{key} 需要）";
    child_in_process() => "a child inside the host's process", "宿主进程内的子代理";
    child_in_sandbox() =>
        "a child inside the host's process and its file sandbox",
        "宿主进程及其文件沙箱内的子代理";
    unknown_tool(name, tool, registered) =>
        "subagent \"{name}\" names the unknown tool \"{tool}\" under [tools]; registered: {registered}",
        "子代理 \"{name}\" 在 [tools] 下指定了未知的工具 \"{tool}\"；已注册的有：{registered}";
    restart_host() =>
        "dsh-agents was installed anew while DSH was running, so no subagent runs until you restart DSH",
        "DSH 运行期间重新安装了 dsh-agents，重启 DSH 之前不会运行任何子代理";
    host_exited() =>
        "the host exited before the child finished",
        "子代理完成之前宿主已退出";
}

/// Those that the plugin writes, with their translations. A test looks for each in its source.
pub const OF_THE_PLUGIN: &[(&str, &str)] = &[
    ("was cancelled ({stop})", "已取消（{stop}）"),
    (
        "was cancelled ({stop}): {cause}",
        "已取消（{stop}）：{cause}",
    ),
    ("was cancelled with its host", "已随宿主一起取消"),
    ("was stopped by the user", "已被用户停止"),
    ("failed ({stop})", "失败（{stop}）"),
    ("failed ({stop}): {cause}", "失败（{stop}）：{cause}"),
    ("stopped ({stop})", "已停止（{stop}）"),
    (
        "reached its token limit ({stop})",
        "达到了 token 上限（{stop}）",
    ),
    ("declined the task ({stop})", "拒绝了该任务（{stop}）"),
    (
        "failed: the child did not produce a value for output_schema",
        "失败：子代理没有给出符合 output_schema 的值",
    ),
    (
        "spent its max_turns of {limit}",
        "用完了 max_turns（{limit}）",
    ),
    (
        "spent its max_total_tokens of {limit}",
        "用完了 max_total_tokens（{limit}）",
    ),
    (
        "spent its timeout of {limit} seconds",
        "用完了 timeout（{limit} 秒）",
    ),
    (
        "subagent depth {depth} exceeds the default of {limit}; to allow it, write max_depth = {wanted} in {file}, or in the file of the agent that calls it",
        "子代理深度 {depth} 超过了默认值 {limit}；如需允许，请在 {file} 或其调用方的文件中写 max_depth = {wanted}",
    ),
    (
        "subagent depth {depth} exceeds the max_depth of {limit} in {file}; to allow it, write max_depth = {wanted} there",
        "子代理深度 {depth} 超过了 {file} 中的 max_depth（{limit}）；如需允许，请在其中写 max_depth = {wanted}",
    ),
    (
        "subagent depth {depth} exceeds the policy's max_depth of {limit}",
        "子代理深度 {depth} 超过了策略的 max_depth（{limit}）",
    ),
    (
        "a limited subagent cannot use provider \"{provider}\": its child would run outside the host's process, and so outside the limits",
        "受限的子代理不能使用提供方 \"{provider}\"：其子代理会在宿主进程之外运行，因而不受限制",
    ),
    (
        "this subagent may start only the agents that it is offered",
        "此子代理只能启动提供给它的代理",
    ),
    (
        "this subagent may not run: {reason}",
        "此子代理不得运行：{reason}",
    ),
    (
        "its file tools are outside the sandbox, so read_only would not hold",
        "它的文件工具在沙箱之外，read_only 无法生效",
    ),
    (
        "the host did not take the read-only mode",
        "宿主没有接受只读模式",
    ),
    (
        "the host has as many subagents as it allows at once. {advice}. The limit is maxActiveSubagents in the row \"subagent\" of cordis.patch.yml",
        "宿主同时运行的子代理已达上限。{advice}。该上限是 cordis.patch.yml 中 \"subagent\" 条目的 maxActiveSubagents",
    ),
    (
        "Do this task yourself, or call again when another subagent has finished",
        "请自行完成此任务，或等其他子代理结束后再调用",
    ),
];

#[test]
fn the_plugin_still_says_what_is_translated_here() {
    let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/plugin/src"));
    let texts = files.into_iter().flatten();
    let source: String = texts
        .flat_map(|file| std::fs::read_to_string(file.path()))
        .collect();
    for (english, _) in OF_THE_PLUGIN {
        for words in english.split(['{', '}']).step_by(2) {
            let words = words.trim_matches([' ', '(', ')', ':']);
            let words = words.strip_prefix("spent ").unwrap_or(words);
            assert!(source.contains(words), "{words:?}");
        }
    }
}
