//! What an import did, lost, renamed or passed over.

catalogue! {
    nothing_to_import() =>
        "found none of .claude/agents, .codex/agents, .opencode/agents and .gemini/agents, here or in your home; give a path",
        "在当前项目和主目录中都没有找到 .claude/agents、.codex/agents、.opencode/agents 或 .gemini/agents；请给出路径";
    not_a_model_pair() =>
        "expected FROM=TO, such as sonnet=deepseek-flash",
        "应为 FROM=TO，例如 sonnet=deepseek-flash";
    import_question(count) => "Import these ({count})?", "导入这 {count} 个代理？";
    imported(count, dir, skipped) =>
        "Imported {count} into {dir}; skipped {skipped}.",
        "已导入 {count} 个到 {dir}；跳过 {skipped} 个。";
    would_import(count, dir, skipped) =>
        "Would import {count} into {dir} and skip {skipped}; nothing was written.",
        "将导入 {count} 个到 {dir}，跳过 {skipped} 个；未写入任何内容。";
    import_needs_yes() =>
        "add --yes to import them all, or give the paths of those that you want",
        "加上 --yes 可全部导入，或给出所需文件的路径";
    too_much(limit) =>
        "these agents hold more than {limit} MiB together, the limit for a tier; import fewer",
        "这些代理合计超过每层 {limit} MiB 的上限；请少导入一些";
    not_an_agent() =>
        "not an agent: it has no front matter and no developer_instructions",
        "不是代理：既没有 front matter，也没有 developer_instructions";
    front_matter_unusable() =>
        "not an agent: its front matter is never closed with ---",
        "不是代理：front matter 没有以 --- 结束";
    front_matter_expands() =>
        "the aliases in its front matter expand to more than 1 MiB",
        "其 front matter 中的别名展开后超过 1 MiB";
    front_matter_without_agent() =>
        "not an agent: its front matter lacks a name or a description",
        "不是代理：front matter 缺少 name 或 description";
    skill_or_command() =>
        "a skill or a slash command, not an agent",
        "这是技能或斜杠命令，不是代理";
    remote_agent() =>
        "`kind: remote` has no counterpart in DSH",
        "`kind: remote` 在 DSH 中没有对应项";
    already_a_definition() =>
        "already a dsh-agents definition; `dsh-agents adopt` moves it into a tier",
        "已经是 dsh-agents 的定义；可用 `dsh-agents adopt` 移入某一层";
    already_imported(file) => "already imported as {file}", "已导入为 {file}";
    imported_differs(file) =>
        "imported before as {file}, which differs now; remove that to import it again",
        "先前已导入为 {file}，现内容不同；删除该文件后可重新导入";
    same_as(source) => "the same agent as {source}", "与 {source} 是同一个代理";
    would_fail(cause) =>
        "the result would not load: {cause}",
        "转换结果无法加载：{cause}";
    renamed_invalid(from, to) =>
        "renamed from \"{from}\" to \"{to}\", as DSH takes only letters, digits, `-` and `_`",
        "已从 \"{from}\" 改名为 \"{to}\"，因为 DSH 只接受英文字母、数字、`-` 和 `_`";
    renamed_taken(from, to) =>
        "renamed from \"{from}\" to \"{to}\", as that name is taken",
        "名称 \"{from}\" 已被占用，改名为 \"{to}\"";
    description_made_up() =>
        "it had no description; write one, as the model picks agents by it",
        "原文件没有描述；请补写，模型据此选择代理";
    persona_expands() =>
        "{{{{model}}}}, {{{{provider}}}} and {{{{cwd}}}} in its persona expand in DSH",
        "其 persona 中的 {{{{model}}}}、{{{{provider}}}} 和 {{{{cwd}}}} 在 DSH 中会被展开";
    model_dropped(model, mapping) =>
        "model \"{model}\" dropped, so it uses the parent's; map it with --model {mapping}",
        "已舍弃模型 \"{model}\"，将沿用父代理的模型；可用 --model {mapping} 映射";
    model_mapped(from, to) =>
        "model \"{from}\" mapped to \"{to}\"",
        "模型 \"{from}\" 已映射为 \"{to}\"";
    was_primary() =>
        "it had `mode: primary`, and is a subagent here",
        "原为 `mode: primary`，在此作为子代理";
    sandbox_inherited(mode) =>
        "sandbox_mode \"{mode}\" dropped, so it has the parent's sandbox",
        "已舍弃 sandbox_mode \"{mode}\"，将沿用父代理的沙箱";
    keys_dropped(keys) =>
        "dropped, as DSH has no counterpart: {keys}",
        "因 DSH 没有对应项而舍弃：{keys}";
    tools_dropped(tools) =>
        "tools not granted, as DSH has no counterpart: {tools}",
        "因 DSH 没有对应项而未授予的工具：{tools}";
    no_tools_left() =>
        "it has no tools, as the source grants none that DSH has",
        "它没有任何工具，因为原文件授予的工具 DSH 都没有";
    scoped_not_granted(item) =>
        "`{item}` not granted: DSH cannot limit a tool to some inputs",
        "未授予 `{item}`：DSH 无法把工具限定于部分输入";
    denied_whole(item) =>
        "`{item}` is scoped or asks first, which DSH cannot do, so the whole tool is denied",
        "`{item}` 带有范围限制或需事先询问，DSH 无法做到，因此禁用了整个工具";
    denied_external(name) =>
        "`{name}` is denied and may have another name in DSH, so only built-in tools are allowed",
        "`{name}` 被禁用，而它在 DSH 中可能另有名称，因此只允许内置工具";
    denial_without_counterpart(name) =>
        "the rule for `{name}` is dropped, as DSH has no counterpart",
        "因 DSH 没有对应项，已舍弃针对 `{name}` 的规则";
    guarded_by_hook(matcher) =>
        "a PreToolUse hook guards `{matcher}` and does not run in DSH, so that is denied",
        "PreToolUse 钩子守护着 `{matcher}`，而它在 DSH 中不会运行，因此予以禁用";
    limit_unreadable(key) =>
        "`{key}` could not be read, so it has no tools",
        "无法解析 `{key}`，因此它没有任何工具";
}
