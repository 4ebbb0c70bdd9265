//! The keys of `[tools]`.

catalogue! {
    about_allow() =>
        "The child keeps only these tools. A final `*` matches a prefix.",
        "子代理只保留这些工具。末尾的 `*` 匹配前缀。";
    about_deny() =>
        "The child loses these tools. A final `*` matches a prefix.",
        "子代理失去这些工具。末尾的 `*` 匹配前缀。";
    about_commands() =>
        "The shell runs only commands that begin with one of these, and filters such as `head` after a `|`.",
        "shell 只运行以其中某一项开头的命令，以及 `|` 之后的 `head` 等过滤命令。";
    about_read_paths() =>
        "The child reads only files that match these, from the project root, `~` or `/`. `!` excludes.",
        "子代理只读取与之匹配的文件，路径从项目根目录、`~` 或 `/` 算起。`!` 表示排除。";
    about_write_paths() =>
        "The child changes only files that match these, from the project root. `!` excludes.",
        "子代理只修改与之匹配的文件，路径从项目根目录算起。`!` 表示排除。";
    about_agents() =>
        "The named agents that the child is offered and may call.",
        "提供给子代理、且允许它调用的具名代理。";
    write_an_entry(example) =>
        "write an entry in quotes, such as {example}",
        "请用引号写出条目，例如 {example}";
    entry_too_long(limit) => "this entry is longer than {limit} bytes", "此条目超过了 {limit} 字节";
    star_not_last(entry) =>
        "\"{entry}\" has a `*` before its end",
        "\"{entry}\" 的 `*` 不在末尾";
    star_not_last_help() =>
        "only a final `*` matches, as in \"mcp__github__*\"",
        "只有末尾的 `*` 才用于匹配，例如 \"mcp__github__*\"";
    not_an_agent(entry) => "\"{entry}\" is not an agent's name", "\"{entry}\" 不是代理名称";
    not_a_simple_command(entry) =>
        "\"{entry}\" is not one simple command of literal words",
        "\"{entry}\" 不是一条仅由字面单词组成的简单命令";
    not_a_simple_command_help() =>
        "write only the first words of one command, such as \"git diff\"; any arguments may follow, so it needs no `*`",
        "请只写一条命令开头的单词，例如 \"git diff\"；其后可跟任意参数，无需写 `*`";
    path_outside(entry) =>
        "\"{entry}\" must be written from the project root, without a leading `/` or `~`, and without `..`",
        "\"{entry}\" 必须从项目根目录写起，不能以 `/`、`~` 开头，也不能含 `..`";
    path_has_no_start(entry) =>
        "\"{entry}\" must be written from the project root, from `~/` or from `/`, and without `..`",
        "\"{entry}\" 必须从项目根目录、`~/` 或 `/` 写起，且不能含 `..`";
    entry_in_quotes(entry) =>
        "the entry {entry} has quotes of its own, so it would match nothing",
        "条目 {entry} 自带引号，因此不会匹配任何内容";
    entry_in_quotes_help() =>
        "leave the inner quotes out, as in: docs/**, !docs/secret",
        "请去掉内层的引号，例如：docs/**, !docs/secret";
    path_has_backslash(entry) => "\"{entry}\" has a backslash", "\"{entry}\" 含有反斜杠";
    use_slashes() => "write `/` between folders, on every system", "在任何系统上都请用 `/` 分隔目录";
    bad_pattern(entry, cause) =>
        "\"{entry}\" is not a valid pattern: {cause}",
        "\"{entry}\" 不是有效的模式：{cause}";
    several_patterns(entry) =>
        "\"{entry}\" looks like several patterns in one",
        "\"{entry}\" 像是把多个模式写在了一起";
    several_patterns_help() =>
        "give each its own quotes; for a separator that is part of a file's name, write `?` or `*`",
        "请给每个模式单独加引号；若分隔符是文件名的一部分，请写成 `?` 或 `*`";
    unfit_class(entry) =>
        "the brackets of \"{entry}\" would not match what they say",
        "\"{entry}\" 中的方括号无法按字面含义匹配";
    unfit_class_help() =>
        "brackets take only ASCII, and in an exclusion cannot be negated; write {{a,b}} for a choice, and `[[]` for a real `[`",
        "方括号内只能是 ASCII 字符，且在排除项中不能取反；多选一请写 {{a,b}}，真正的 `[` 请写 `[[]`";
    only_exclusions() =>
        "`write_paths` only excludes, so no file could be changed",
        "`write_paths` 只有排除项，因此任何文件都无法修改";
    only_exclusions_help() =>
        "add what may be changed, such as \"**\" for the whole project",
        "请加上允许修改的路径，例如用 \"**\" 表示整个项目";
    lost_to_scope(tool, key) =>
        "`allow` lists \"{tool}\", but `{key}` takes it away",
        "`allow` 列出了 \"{tool}\"，但它被 `{key}` 移除";
    lost_to_scope_help() =>
        "remove it from `allow`: a scope leaves no tool that could get around it",
        "请将其从 `allow` 中删除：范围限制会移除能绕过它的工具";
    no_shell_to_narrow() =>
        "`commands` has no effect, because the agent has no shell",
        "此代理没有 shell，因此 `commands` 不起作用";
    no_shell_to_narrow_help() =>
        "it narrows a shell and grants none; list \"bash\" under `allow`, and not under `deny`",
        "它只收窄 shell，并不授予；请在 `allow` 中列出 \"bash\"，且不要写入 `deny`";
    no_editor_to_narrow() =>
        "`write_paths` has no effect, because the agent cannot edit any file",
        "此代理不能编辑任何文件，因此 `write_paths` 不起作用";
    no_editor_to_narrow_help() =>
        "it narrows the editing tools and grants none; let the agent keep \"write\" and \"edit\", without `read_only`",
        "它只收窄编辑工具，并不授予；请保留 \"write\" 和 \"edit\"，且不要设置 `read_only`";
    cannot_call_any() =>
        "`agents` has no effect, because the agent cannot delegate",
        "此代理不能继续委派，因此 `agents` 不起作用";
    cannot_call_any_help() =>
        "write `max_depth = 2`, and let the agent keep \"subagent_custom\"",
        "请写上 `max_depth = 2`，并保留 \"subagent_custom\"";
    unknown_agent(name) =>
        "`agents` lists \"{name}\", but no agent here has that name",
        "`agents` 列出了 \"{name}\"，但此处没有该名称的代理";
    unknown_agent_help() =>
        "`dsh-agents list` shows the names",
        "可用 `dsh-agents list` 查看名称";
    team_member_loses(name, powers) =>
        "this agent's limits also bind \"{name}\", which then {powers}",
        "此代理的限制同样约束 \"{name}\"，届时它{powers}";
    team_member_loses_help(name) =>
        "loosen this agent's limits, or let the main session call \"{name}\" itself",
        "请放宽此代理的限制，或改由主会话直接调用 \"{name}\"";
    team_member_too_deep(name) =>
        "no agent can call \"{name}\", because it has `max_depth = 1`",
        "\"{name}\" 设置了 `max_depth = 1`，因此任何代理都无法调用它";
    team_member_too_deep_help(name) =>
        "remove `max_depth` from \"{name}\", or write `max_depth = 2` there",
        "请删除 \"{name}\" 中的 `max_depth`，或将其改为 `max_depth = 2`";
    needs_tight_sandbox(entry, sandbox) =>
        "this agent cannot run \"{entry}\", because the host's sandbox ({sandbox}) would not keep it within the agent's limits",
        "此代理不能运行 \"{entry}\"，因为宿主的沙箱（{sandbox}）无法使它遵守该代理的限制";
    exposes_secrets(entry, sandbox) =>
        "\"{entry}\" can read secrets and change `.git`, because the host's sandbox ({sandbox}) cannot close them",
        "\"{entry}\" 可以读取机密并修改 `.git`，因为宿主的沙箱（{sandbox}）无法封闭它们";
    needs_tight_sandbox_help() =>
        "on Linux, install bubblewrap and restart DSH; or list only reading commands, such as \"git diff\"",
        "在 Linux 上请安装 bubblewrap 并重启 DSH；或只列出只读命令，例如 \"git diff\"";
}
