//! The language and the time zone of whoever reads the output.

use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Lang {
    En,
    Zh,
}

static LANG: OnceLock<Lang> = OnceLock::new();

/// Sets this process's language to the requested one, or else to the locale's.
pub fn choose_language(asked: Option<Lang>) {
    LANG.get_or_init(|| {
        asked.unwrap_or_else(|| {
            let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
                .iter()
                .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
                .or_else(sys_locale::get_locale);
            match locale {
                Some(locale) if locale.starts_with("zh") => Lang::Zh,
                _ => Lang::En,
            }
        })
    });
}

pub fn current() -> Lang {
    LANG.get().copied().unwrap_or(Lang::En)
}

pub fn local_time(time: jiff::Timestamp) -> String {
    time.to_zoned_datetime(jiff::tz::TimeZone::system())
        .strftime("%Y-%m-%d %H:%M")
        .to_string()
}
