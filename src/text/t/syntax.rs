//! TOML syntax errors. The model may see these messages, but never their help text.

catalogue! {
    this_line() => "this line", "此行";
    quoted(word) => "`{word}`", "`{word}`";
    syntax(subject, cause) =>
        "{subject} is not valid TOML: {cause}",
        "{subject} 不是有效的 TOML：{cause}";
    syntax_help() =>
        "write key = \"text\" on one line, and longer text between ''' and '''",
        "单行请写成 key = \"文本\"，多行文本请放在 ''' 与 ''' 之间";
    never_closed(subject) =>
        "the multi-line string of {subject} is never closed",
        "{subject} 的多行字符串没有闭合";
    close_with(quotes) => "end it with {quotes}", "请用 {quotes} 结束它";
    open_above() =>
        "a bracket or a quote above it is still open",
        "它上面有未闭合的括号或引号";
    code_fence() =>
        "the file starts with a Markdown code fence",
        "文件以 Markdown 代码围栏开头";
    code_fence_help() =>
        "delete the lines with ``` around the TOML",
        "请删除 TOML 前后带 ``` 的行";
    use_equals() =>
        "TOML has `=` where YAML has `:`, as in key = \"text\"",
        "TOML 用 `=` 而不是 `:`，例如 key = \"文本\"";
    curly_quotes(subject) =>
        "{subject} has curly or full-width quotes",
        "{subject} 使用了弯引号或全角引号";
    curly_quotes_help() =>
        "put straight quotes (\") around the value",
        "请用英文直引号（\"）括起该值";
    full_width(subject, character) =>
        "{subject} has the full-width or non-breaking character {character}",
        "{subject} 含有全角或不换行字符 {character}";
    full_width_help(plain) =>
        "type a plain {plain} in its place",
        "请改用半角的 {plain}";
    backslash(subject) =>
        "{subject} has a backslash, as in a Windows path, that \"...\" reads as an escape",
        "{subject} 中的反斜杠（如 Windows 路径）在 \"...\" 里会被当作转义";
    windows_path_escaped(key) =>
        "`{key}` seems to hold a Windows path whose backslashes are read as escapes",
        "`{key}` 似乎含有 Windows 路径，其反斜杠被当作了转义";
    windows_path_help() =>
        "use single quotes, as in 'C:\\Users', or ''' for several lines",
        "请改用单引号，如 'C:\\Users'；多行则用 '''";
    nested_too_deep(subject) =>
        "{subject} is nested too deeply; a schema may have 32 levels",
        "{subject} 嵌套过深；schema 最多 32 层";
    flatten() => "flatten it", "请减少嵌套";
    written_twice(key) => "`{key}` is written twice", "`{key}` 重复出现";
    both_spellings(key) =>
        "`{key}` is written twice, with `-` and with `_`",
        "`{key}` 以 `-` 和 `_` 两种写法重复出现";
    keep_one() => "keep only one of them", "请只保留一个";
    codex_format() =>
        "`developer_instructions` belongs to Codex's agent format",
        "`developer_instructions` 属于 Codex 的代理格式";
    markdown_format() =>
        "this is Markdown with front matter, another tool's agent format",
        "这是带 front matter 的 Markdown，属于其他工具的代理格式";
    use_import() =>
        "move the file elsewhere and convert it with `dsh-agents import FILE`",
        "请把文件移到别处，再用 `dsh-agents import 文件` 转换";
}
