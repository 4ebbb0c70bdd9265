//! Everything said to people, in English and Simplified Chinese.
//!
//! Each message is a function of the catalogue, so a missing translation or
//! argument does not compile. JSON and the model always get the English.

use std::borrow::Cow;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

macro_rules! catalogue {
    ($($name:ident($($arg:ident),*) => $en:literal, $zh:literal;)*) => {$(
        pub fn $name($($arg: impl $crate::text::Arg),*) -> $crate::text::Text {
            $crate::text::Text {
                en: format!($en $(, $arg = $arg.put($crate::text::Lang::En))*),
                zh: format!($zh $(, $arg = $arg.put($crate::text::Lang::Zh))*),
            }
        }
    )*};
}

mod commands;
mod definitions;
mod import;
mod profiles;
mod screen;
mod storage;
pub mod visible;

/// The whole catalogue under one short name.
pub mod t {
    pub use super::commands::*;
    pub use super::definitions::*;
    pub use super::import::*;
    pub use super::profiles::*;
    pub use super::screen::*;
    pub use super::storage::*;
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Lang {
    En,
    Zh,
}

static LANG: OnceLock<Lang> = OnceLock::new();

/// Fixes the language of this process: the one asked for, else the locale's.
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

pub fn local_time(time: jiff::Timestamp) -> String {
    time.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}

/// One message in both languages. Its arguments are already safe to print.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    en: String,
    zh: String,
}

impl Text {
    /// Text that has no translation, such as a name or a command.
    pub fn verbatim(value: impl Arg) -> Self {
        Self { en: value.put(Lang::En).into(), zh: value.put(Lang::Zh).into() }
    }

    pub fn list<A: Arg>(items: impl IntoIterator<Item = A>) -> Self {
        let items: Vec<A> = items.into_iter().collect();
        let join = |lang, comma| items.iter().map(|item| item.put(lang)).collect::<Vec<_>>().join(comma);
        Self { en: join(Lang::En, ", "), zh: join(Lang::Zh, "、") }
    }

    pub fn english(&self) -> &str {
        &self.en
    }

    pub fn local(&self) -> &str {
        match LANG.get() {
            Some(Lang::Zh) => &self.zh,
            _ => &self.en,
        }
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.local())
    }
}

impl From<Text> for String {
    fn from(text: Text) -> Self {
        text.local().into()
    }
}

impl serde::Serialize for Text {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.en)
    }
}

/// What can fill a gap in a message. Outside text is made visible on the way in.
pub trait Arg {
    fn put(&self, lang: Lang) -> Cow<'_, str>;
}

impl Arg for Text {
    fn put(&self, lang: Lang) -> Cow<'_, str> {
        Cow::Borrowed(if lang == Lang::Zh { &self.zh } else { &self.en })
    }
}

impl<T: Arg + ?Sized> Arg for &T {
    fn put(&self, lang: Lang) -> Cow<'_, str> {
        (**self).put(lang)
    }
}

macro_rules! args {
    ($($type:ty),* => |$value:ident| $text:expr) => {$(
        impl Arg for $type {
            fn put(&self, _: Lang) -> Cow<'_, str> {
                let $value = self;
                Cow::Owned(visible::line(&$text).into_owned())
            }
        }
    )*};
}

args!(str, String, Cow<'_, str> => |value| value[..]);
args!(Path, PathBuf => |value| value.to_string_lossy());
args!(usize, u64, std::io::Error, serde_json::Error, serde_json::Value => |value| value.to_string());
