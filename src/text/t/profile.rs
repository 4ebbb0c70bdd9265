//! Finding the home and the profile.

catalogue! {
    no_user_home() => "cannot tell where your home folder is", "无法确定用户主目录";
    no_user_home_help() =>
        "pass --home or set DSH_HOME",
        "请传入 --home 或设置 DSH_HOME";
    not_a_folder(path) => "{path} is not a folder", "{path} 不是文件夹";
    no_such_home(home) => "there is no DSH home at {home}", "{home} 处没有 DSH 主目录";
    no_such_home_help() =>
        "check the path after --home; `dsh-agents install` creates a new home",
        "请检查 --home 之后的路径；`dsh-agents install` 可创建新的主目录";
    no_such_profile(name, home) =>
        "there is no profile \"{name}\" in {home}",
        "{home} 中没有名为 \"{name}\" 的配置";
    profiles_are(names) => "the profiles are {names}", "现有的配置：{names}";
    no_profile(home) =>
        "there is no DSH profile in {home} yet, so the plugin is not installed",
        "{home} 中还没有 DSH 配置，因此插件尚未安装";
    no_profile_help() =>
        "run `dsh-agents install -p headless` (or -p web)",
        "请运行 `dsh-agents install -p headless`（或 -p web）";
    which_profile(names) =>
        "several profiles could be meant: {names}",
        "可能指多个配置：{names}";
    which_profile_help() => "name one with --profile", "请用 --profile 指定一个";
    picked_profile(name) =>
        "showing profile \"{name}\"; choose another with --profile",
        "当前显示配置 \"{name}\"；可用 --profile 选择其他配置";
}
