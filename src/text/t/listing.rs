//! What `list`, `show`, `tool` and `check` print around their results.

catalogue! {
    none_here() => "no definitions", "没有定义";
    no_agents_yet() =>
        "create an agent with `dsh-agents new reviewer`, or bring yours with `dsh-agents import`",
        "可用 `dsh-agents new reviewer` 创建代理，或用 `dsh-agents import` 导入已有的代理";
    see_check() =>
        "`dsh-agents check` explains each error and warning",
        "`dsh-agents check` 会解释每个错误和警告";
    see_trust() =>
        "project files load once you approve them: see `dsh-agents trust`",
        "项目文件经你批准后才会加载：见 `dsh-agents trust`";
    also_defined(file, status) =>
        "{file} has this name too, and is {status}",
        "{file} 也使用此名称，状态为{status}";
    no_tool() =>
        "No agent is active, so the model gets no tool.",
        "没有生效的代理，因此模型得不到该工具。";
    tool_cost(tokens, bytes) =>
        "About {tokens} tokens ({bytes} bytes) on every request. The heaviest:",
        "每次请求约 {tokens} 个 token（{bytes} 字节）。最重的：";
    tokens(count) => "about {count} tokens", "约 {count} 个 token";
    checked(files, errors, warnings) =>
        "files: {files}, errors: {errors}, warnings: {warnings}",
        "文件：{files}，错误：{errors}，警告：{warnings}";
    no_toml_here() =>
        "there is no .toml file there; other tools' agents are converted by `dsh-agents import`",
        "那里没有 .toml 文件；其他工具的代理可用 `dsh-agents import` 转换";
    some_fixable() =>
        "`dsh-agents check --fix` corrects the typos that have only one right fix",
        "`dsh-agents check --fix` 可修复只有唯一改法的笔误";
    fixed(file) => "Fixed {file}", "已修复 {file}";
    would_fix(file) => "Would fix {file}", "将修复 {file}";
}
