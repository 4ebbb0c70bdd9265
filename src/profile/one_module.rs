//! Joins the plugin's modules into one. A host takes about half a millisecond for each file that it
//! loads, and a JavaScript bundler would make every build need Node.
//!
//! Each module becomes a function that returns its exports. That holds for modules without import
//! cycles that use only the forms below, each at the start of a line. Any other form stays as it
//! is, which makes it a syntax error inside the function.

use std::path::Path;

use crate::system::paths;

/// `modules` are by their path from `entry`, which keeps its own exports.
pub fn join(entry: &str, modules: &[(&str, &str)]) -> String {
    let mut joined = Joined {
        modules,
        added: Vec::new(),
        text: String::new(),
    };
    let body: Vec<_> = statements(entry)
        .map(|statement| {
            joined
                .import(Path::new(""), &statement)
                .unwrap_or(statement)
        })
        .collect();
    format!("{}// The entry\n{}\n", joined.text, body.join("\n"))
}

struct Joined<'a> {
    modules: &'a [(&'a str, &'a str)],
    added: Vec<&'a str>,
    text: String,
}

impl Joined<'_> {
    /// What takes the place of `import { a, b as c } from '…'` or `import * as a from '…'`.
    fn import(&mut self, folder: &Path, statement: &str) -> Option<String> {
        let (names, address) = statement.strip_prefix("import ")?.split_once(" from ")?;
        let names = match names.strip_prefix("* as ") {
            Some(name) => name.to_owned(),
            None => names
                .starts_with('{')
                .then(|| names.replace(" as ", ": "))?,
        };
        Some(format!("const {names} = {}", self.load(folder, address)?))
    }

    /// The expression for a module's exports. The module goes into the text the first time.
    fn load(&mut self, folder: &Path, quoted: &str) -> Option<String> {
        let address = quoted.trim_matches('\'');
        if address.starts_with("node:") {
            return Some(format!("process.getBuiltinModule({quoted})"));
        }
        let path = paths::resolve(folder, address.trim_start_matches("./"));
        let mut modules = self.modules.iter();
        let (name, source) = modules.find(|(name, _)| Path::new(name) == path)?;
        let variable = name.replace(['/', '-', '.'], "$");
        if !self.added.contains(name) {
            self.added.push(name);
            let body = self.body(paths::folder_of(&path), source);
            self.text +=
                &format!("// {name}\nconst {variable} = (function () {{\n{body}\n}})()\n\n");
        }
        Some(variable)
    }

    fn body(&mut self, folder: &Path, source: &str) -> String {
        let (mut lines, mut exports) = (Vec::new(), Vec::new());
        for statement in statements(source) {
            if let Some(address) = statement.strip_prefix("export * from ")
                && let Some(module) = self.load(folder, address)
            {
                exports.push(format!("...{module}"));
            } else if let Some(declaration) = statement.strip_prefix("export ")
                && let Some(name) = declared_name(declaration)
            {
                exports.push(name.to_owned());
                lines.push(declaration.to_owned());
            } else {
                lines.push(self.import(folder, &statement).unwrap_or(statement));
            }
        }
        lines.push(format!("return {{ {} }}", exports.join(", ")));
        lines.join("\n")
    }
}

/// The lines, with those of one import kept together.
fn statements(source: &str) -> impl Iterator<Item = String> {
    let mut lines = source.lines();
    std::iter::from_fn(move || {
        let mut statement = lines.next()?.to_owned();
        while statement.starts_with("import ")
            && !statement.ends_with('\'')
            && let Some(line) = lines.next()
        {
            statement = format!("{statement}\n{line}");
        }
        Some(statement)
    })
}

/// Not of a `let`, whose later values no importer would see.
fn declared_name(declaration: &str) -> Option<&str> {
    let rest = ["async function ", "class ", "const ", "function "]
        .iter()
        .find_map(|keyword| declaration.strip_prefix(keyword))?;
    rest.split([' ', '('])
        .next()
        .filter(|name| name.starts_with(char::is_alphabetic))
}

#[cfg(test)]
mod tests {
    use super::join;

    #[test]
    fn each_module_comes_once_and_before_those_that_import_it() {
        let entry = "import * as all from './src/in/all.js'\nimport { a as b } from './src/a.js'\nexport const c = b\n";
        let modules = [
            ("src/in/all.js", "export * from '../a.js'\n"),
            ("src/types.js", "export {}\n"),
            (
                "src/a.js",
                "import {\r\n  join,\r\n} from 'node:path'\r\nexport async function a() {}\r\nexport class B {}\r\n",
            ),
        ];
        assert_eq!(
            join(entry, &modules),
            "// src/a.js
const src$a$js = (function () {
const {
  join,
} = process.getBuiltinModule('node:path')
async function a() {}
class B {}
return { a, B }
})()

// src/in/all.js
const src$in$all$js = (function () {
return { ...src$a$js }
})()

// The entry
const all = src$in$all$js
const { a: b } = src$a$js
export const c = b
"
        );
    }

    #[test]
    fn a_form_that_would_mean_something_else_in_a_function_is_left_to_fail() {
        for form in [
            "export let count = 0",
            "export const { a, b } = pair",
            "export default 1",
            "import fs from 'node:fs'",
            "import { a } from './gone.js'",
            "import { a } from './a.js' // why",
        ] {
            let joined = join("import * as a from './a.js'", &[("a.js", form)]);
            assert!(joined.lines().any(|line| line == form), "{joined}");
        }
    }
}
