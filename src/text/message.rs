//! A message in both languages, and the macro that declares one.

use std::borrow::Cow;
use std::fmt;
use std::path::{Path, PathBuf};

use super::language::{self, Lang};
use super::visible;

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

/// One message in both languages. Its arguments are already safe to print.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    pub(super) en: String,
    pub(super) zh: String,
}

impl Text {
    /// Text that has no translation, such as a name or a command.
    pub fn verbatim(value: impl Arg) -> Self {
        Self {
            en: value.put(Lang::En).into(),
            zh: value.put(Lang::Zh).into(),
        }
    }

    pub fn list_or_none(names: &[String]) -> Self {
        match names {
            [] => super::t::common::none(),
            _ => Self::list(names),
        }
    }

    pub fn list<A: Arg>(items: impl IntoIterator<Item = A>) -> Self {
        let items: Vec<A> = items.into_iter().collect();
        let join = |lang, comma| {
            items
                .iter()
                .map(|item| item.put(lang))
                .collect::<Vec<_>>()
                .join(comma)
        };
        Self {
            en: join(Lang::En, ", "),
            zh: join(Lang::Zh, "、"),
        }
    }

    pub fn english(&self) -> &str {
        &self.en
    }

    pub fn local(&self) -> &str {
        match language::current() {
            Lang::Zh => &self.zh,
            Lang::En => &self.en,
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

/// A value that can fill a placeholder in a message. Hidden characters in it are escaped.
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
args!(usize, u64, i64, f64, std::io::Error, serde_json::Error, serde_json::Value => |value| value.to_string());
