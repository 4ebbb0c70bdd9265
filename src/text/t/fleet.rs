//! Many profiles and machines at once.

catalogue! {
    not_a_pin(file, line) =>
        "{file}:{line} is not a SHA-256 and a path",
        "{file}:{line} 不是 SHA-256 加路径的格式";
    not_a_pin_help() =>
        "write the file with `dsh-agents trust export` or `sha256sum`",
        "请用 `dsh-agents trust export` 或 `sha256sum` 生成此文件";
    no_pins(file) => "{file} lists no file", "{file} 中没有列出任何文件";
    pins_hold() => "Every pinned file is approved already.", "所有固定的文件均已批准。";
    pin_differs(path) => "{path} does not match its pin", "{path} 与固定的哈希不符";
    pin_has_no_file(path) =>
        "{path} is not a definition of this project that can be read",
        "{path} 不是本项目中可读取的定义";
    not_exported(path) =>
        "{path} is left out, as it has changed or is gone since its approval",
        "{path} 在批准后已更改或删除，因此未导出";
    others_trust_all(profiles) =>
        "these other profiles may trust every project: {profiles}",
        "以下其他配置可能信任所有项目：{profiles}";
    none_has_plugin() => "no profile has the plugin", "没有任何配置安装了本插件";
    none_has_plugin_help() =>
        "run `dsh-agents install --profile NAME`",
        "请运行 `dsh-agents install --profile 名称`";
    one_or_all() =>
        "give `--profile` or `--all-profiles`, not both",
        "`--profile` 和 `--all-profiles` 只能选其一";
    some_failed(profiles) => "it could not be done for: {profiles}", "以下配置未能完成：{profiles}";
    only_for_the_list() =>
        "`--follow` and `--exit-code` before a subcommand have no meaning",
        "`--follow` 和 `--exit-code` 不能写在子命令之前";
    host() => "Host", "宿主";
    plugin() => "Plugin", "插件";
    trust() => "Trust", "信任";
    conflict() => "Conflict", "冲突";
    not_run_yet() => "not run yet", "尚未运行";
    installed() => "installed", "已安装";
    missing() => "missing", "未安装";
    dangling() => "dangling", "已损坏";
    other() => "other", "其他插件";
    unknown() => "unknown", "未知";
    trusts_all() => "ALL projects", "所有项目";
}
