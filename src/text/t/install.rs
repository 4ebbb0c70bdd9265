//! Installing and uninstalling the plugin.

catalogue! {
    dsh_missing() =>
        "there is no `dsh` on PATH",
        "PATH 中没有 `dsh`";
    dsh_missing_help() =>
        "install DeepSeek Harness with npm or pip, start it once, or name its command, as in --dsh \"npx @deepseek-ai/dsh\"",
        "请用 npm 或 pip 安装 DeepSeek Harness，或先启动它一次，或指明其命令，例如 --dsh \"npx @deepseek-ai/dsh\"";
    no_such_command(command) =>
        "cannot find the program of --dsh \"{command}\"",
        "找不到 --dsh \"{command}\" 所指的程序";
    no_such_command_help() =>
        "give --dsh the path of DSH, or the command line that starts it",
        "请在 --dsh 后给出 DSH 的路径，或启动它的命令行";
    profile_not_created(program, name) =>
        "{program} ran, but did not create the profile \"{name}\"",
        "{program} 已运行，但没有创建配置 \"{name}\"";
    no_desktop_help() =>
        "open DeepSeek Harness Desktop once, which creates it, then quit Desktop and try again",
        "请先打开一次 DeepSeek Harness Desktop 以创建该配置，退出后再重试";
    dsh_failed(arguments, output) =>
        "`dsh {arguments}` failed: {output}",
        "`dsh {arguments}` 失败：{output}";
    profile_unchanged() =>
        "the profile is as it was; fix the cause and try again",
        "配置保持原样；请排除原因后重试";
    no_template(name) =>
        "there is no profile \"{name}\", and this DSH has no template for it",
        "没有名为 \"{name}\" 的配置，此版本的 DSH 也没有它的模板";
    inserted_by_hand(path, line) =>
        "{path}:{line} inserts the row dsh-agents-toml by hand",
        "{path}:{line} 手动插入了 dsh-agents-toml 条目";
    inserted_by_hand_help() =>
        "turn that insert into a plain `- id: dsh-agents-toml` row with its `config`, then try again",
        "请把该 insert 改为带 `config` 的普通 `- id: dsh-agents-toml` 条目，然后重试";
    other_plugin_installed(package, name) =>
        "profile \"{name}\" has {package}, which uses the same row",
        "配置 \"{name}\" 已装有 {package}，它使用同一个条目";
    run_to_replace(command) =>
        "run `{command}` to swap the plugins and keep your settings",
        "运行 `{command}` 可替换插件并保留你的设置";
    replace_other_plugin() =>
        "run `dsh-agents install --replace` to swap the plugins and keep your settings",
        "运行 `dsh-agents install --replace` 可替换插件并保留你的设置";
    settings_not_kept(cause) =>
        "the settings could not be kept: {cause}",
        "无法保留设置：{cause}";
    installed(name) =>
        "Installed the plugin in profile \"{name}\". A running host needs a restart to load it.",
        "已在配置 \"{name}\" 中安装插件。运行中的宿主需重启才能加载。";
    already_installed(name) =>
        "The plugin in profile \"{name}\" is up to date.",
        "配置 \"{name}\" 中的插件已是最新。";
    uninstalled(name) =>
        "Removed the plugin from profile \"{name}\". Your agents, settings and records stay.",
        "已从配置 \"{name}\" 移除插件。你的代理、设置和记录都保留。";
    kept_for_calls(folder) =>
        "calls are still running, so {folder} stays. Run this again once they have ended.",
        "仍有调用在运行，因此保留了 {folder}。等它们结束后再运行一次本命令即可。";
    was_not_installed(name) =>
        "The plugin is not in profile \"{name}\".",
        "配置 \"{name}\" 中没有该插件。";
    quit_host_first() =>
        "quit DSH, then run this again",
        "请先退出 DSH，再重新运行此命令";
}
