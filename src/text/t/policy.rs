//! The operator's policy.

catalogue! {
    needs_section(key) => "`{key}` belongs in a section", "`{key}` 应放在某个小节之下";
    needs_section_help() =>
        "move it below [all], [user] or [project]; a table is written as [project.tools]",
        "请把它移到 [all]、[user] 或 [project] 之下；表应写作 [project.tools]";
    belongs_under(key, section) =>
        "`{key}` belongs under [{section}.tools]",
        "`{key}` 应放在 [{section}.tools] 之下";
    belongs_under_help(section) =>
        "move it below a [{section}.tools] line",
        "请把它移到 [{section}.tools] 行之下";
    is_broken(file) =>
        "no agent runs, because the policy {file} cannot be read or has an error",
        "策略 {file} 无法读取或含有错误，因此任何代理都不会运行";
    is_broken_help() =>
        "fix the policy; `dsh-agents check` shows its errors",
        "请修正策略；`dsh-agents check` 会列出其中的错误";
    provider_not_listed(provider, listed) =>
        "the policy does not allow the provider \"{provider}\"; it allows: {listed}",
        "策略不允许提供方 \"{provider}\"；允许的有：{listed}";
    llm_provider_not_listed(name, allowed) =>
        "the policy does not allow the llm_provider \"{name}\"; it allows: {allowed}",
        "策略不允许模型服务 \"{name}\"；允许的有：{allowed}";
    used_today(used, limit) =>
        "{used} of the policy's {limit} daily tokens are used",
        "策略的每日 token 额度 {limit} 已用 {used}";
    used_today_help() =>
        "once all are used, no agent runs until local midnight, or until `max_daily_tokens` is raised",
        "额度用完后，所有代理都无法运行，直到当地午夜或调高 `max_daily_tokens`";
    uncounted_help() =>
        "under `max_daily_tokens`, use a provider whose tokens can be counted, such as \"spawn\"",
        "设置了 `max_daily_tokens` 时，请使用能统计 token 的提供方，例如 \"spawn\"";
    is_empty() => "this policy has no rule, so it limits nothing", "此策略没有任何规则，因此不起限制作用";
    is_empty_help() =>
        "add a rule, such as `timeout = \"30m\"` under [all], or delete the file",
        "请添加规则，例如在 [all] 下写 `timeout = \"30m\"`，或删除该文件";
    model_not_listed(model, listed) =>
        "the policy does not allow the model \"{model}\"; it allows: {listed}",
        "策略不允许模型 \"{model}\"；允许的有：{listed}";
    out_of_reach(provider) =>
        "the policy's limits cannot be enforced on the provider \"{provider}\"",
        "无法在提供方 \"{provider}\" 上执行策略的限制";
    unknown_tool(tool) =>
        "the policy names the unknown tool \"{tool}\"",
        "策略中写有未知的工具 \"{tool}\"";
    refused_help(section, file) =>
        "change the agent, or have [{section}] changed in {file}",
        "请修改此代理，或修改 {file} 中的 [{section}]";
    inherits_model() =>
        "it has its parent's model, so the policy refuses a call from a parent on any other than those listed",
        "它沿用父代理的模型；若该模型不在策略的列表中，调用会被拒绝";
    inherits_model_help(listed) => "write a `model`, one of: {listed}", "请写明 `model`，可选：{listed}";
    applied(section, file, limits) =>
        "by the policy ([{section}] in {file}): {limits}",
        "来自策略（{file} 中的 [{section}]）：{limits}";
    label() => "Policy", "策略";
    trust_counts_as_off(file) =>
        "Only approved project files load. `trustProjectAgents` counts as off, by the policy {file}.",
        "只有已批准的项目文件才会加载。根据策略 {file}，`trustProjectAgents` 视为关闭。";
    not_enforced() =>
        "the policy is not enforced by the plugin in this profile",
        "此配置中的插件不会执行策略";
}
