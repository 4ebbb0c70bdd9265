//! The programs that may follow a `|` without being listed. With these options, each reads only its
//! pipe and writes only to its output.

struct Filter {
    name: &'static str,
    /// The letters of the options without a value.
    flags: &'static str,
    /// The letters of the options whose value is text or a number, and never a file.
    with_value: &'static str,
    /// Those that end in `=` take such a value.
    long: &'static str,
    /// How many other words it takes before it would take one for a file.
    operands: usize,
}

const DIGITS: &str = "0123456789";

const fn filter(
    name: &'static str,
    flags: &'static str,
    with_value: &'static str,
    long: &'static str,
    operands: usize,
) -> Filter {
    Filter {
        name,
        flags,
        with_value,
        long,
        operands,
    }
}

#[rustfmt::skip]
const FILTERS: [Filter; 11] = [
    filter("cat", "nAbs", "", "", 0),
    filter("cut", "s", "bcdf", "delimiter= fields= characters=", 0),
    filter("grep", "EFGPHIabchilnoqsvwx", "ABCem", "color= count extended-regexp fixed-strings ignore-case invert-match line-buffered line-number only-matching", 1),
    filter("head", "q", "cn", "bytes= lines=", 0),
    filter("nl", "", "bw", "", 0),
    filter("sed", "n", "", "", 1),
    filter("sort", "Vbfghnrsu", "kt", "numeric-sort reverse unique", 0),
    filter("tail", "q", "cn", "bytes= lines=", 0),
    filter("tr", "cds", "", "", 2),
    filter("uniq", "cdiu", "", "count", 0),
    filter("wc", "Lclmw", "", "bytes lines words", 0),
];

pub fn names() -> impl Iterator<Item = &'static str> {
    FILTERS.iter().map(|filter| filter.name)
}

pub fn is_filter(words: &[String]) -> bool {
    let mut words = words.iter().map(String::as_str);
    let program = words.next();
    let filter = FILTERS.iter().find(|filter| Some(filter.name) == program);
    filter.and_then(|filter| filter.takes(words)).is_some()
}

impl Filter {
    fn takes<'a>(&self, mut words: impl Iterator<Item = &'a str>) -> Option<()> {
        let mut operands = Vec::new();
        let mut has_pattern = false;
        while let Some(word) = words.next() {
            if word == "--" {
                operands.extend(&mut words);
            } else if let Some(long) = word.strip_prefix("--") {
                let name = long.split_inclusive('=').next()?;
                self.long.split(' ').find(|known| *known == name)?;
            } else if let Some(letters) = word.strip_prefix('-') {
                let is_flag = |c| self.flags.contains(c) || DIGITS.contains(c);
                let mut rest = letters.trim_start_matches(is_flag).chars();
                let Some(option) = rest.next() else { continue };
                let value = Some(rest.as_str())
                    .filter(|it| !it.is_empty())
                    .or_else(|| words.next())?;
                // Some systems take whatever follows an operand for a file.
                let is_safe = operands.is_empty() || value.chars().all(|c| DIGITS.contains(c));
                (self.with_value.contains(option) && is_safe).then_some(())?;
                has_pattern |= option == 'e';
            } else {
                operands.push(word);
            }
        }
        // A program for `sed` can read, write and run anything, unless it only prints a range.
        let is_range = |text: &&str| {
            matches!(
                text.trim_start_matches(|c| DIGITS.contains(c) || c == ',' || c == '$'),
                "p" | "q"
            )
        };
        let takes_all = operands.len() + usize::from(has_pattern) <= self.operands;
        (takes_all && (self.name != "sed" || operands.iter().all(is_range))).then_some(())
    }
}

#[test]
fn a_filter_names_no_file() {
    let is = |line: &str| is_filter(&shlex::split(line).unwrap());
    let filters = "head|head -20|tail -n +5|tail -c100|wc -l|grep -iv 'a b' -A 3|grep -e a -e b|grep -- -a|\
        grep --color=never -E a|sort -k2,2 -rn|uniq -c|cut -d: -f1|tr -d a|sed -n 1,50p|cat";
    for line in filters.split('|') {
        assert!(is(line), "{line}");
    }
    let others = "head a|head -n 5 a|tail -f|wc --files0-from=-|grep a b|grep -r a|grep -f a|grep -e a b|grep a -e b|\
        grep -- a b|grep --color a b|grep a -A b|sort -o a|sort -roa|sort --compress-program=a|uniq - a|sed -i 1p|\
        sed 'w a'|sed e|sed -e 1p a|sed -f a|cat a|tee a|xargs|./head";
    for line in others.split('|') {
        assert!(!is(line), "{line}");
    }
}
