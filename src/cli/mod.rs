//! Arguments and printing.

mod activity;
mod agents;
mod args;
mod author;
mod check;
mod ci;
mod import;
mod out;
mod profile;
mod trust;

use std::io::{IsTerminal, Read};
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::args::{Cli, Command, Global};
use self::out::Out;
use crate::core::error::{Error, Result};
use crate::core::{disk, json_schema};
use crate::ops::snapshot::{Setup, Site, Snapshot};
use crate::ops::{demo, serve};
use crate::profile::home::Home;
use crate::text::{self, t};

/// How a command that could run came out.
#[derive(Clone, Copy)]
enum Verdict {
    Fine,
    Problems,
}

impl Verdict {
    fn problems_if(found: bool) -> Self {
        if found { Self::Problems } else { Self::Fine }
    }
}

pub fn main() -> ExitCode {
    if std::env::args_os().nth(1).is_some_and(|word| word == "__plugin") {
        let mut request = Vec::new();
        let _ = std::io::stdin().read_to_end(&mut request);
        let written = std::io::Write::write_all(&mut std::io::stdout(), serve::answer(&request).to_string().as_bytes());
        return if written.is_ok() { ExitCode::SUCCESS } else { ExitCode::from(2) };
    }
    let cli = Cli::parse();
    text::choose_language(cli.global.lang);
    let mut out = Out::new(cli.global.color, cli.global.json);
    let verdict = run(cli, &mut out);
    match verdict.and_then(|verdict| out.finish().map(|()| verdict)) {
        Ok(Verdict::Fine) => ExitCode::SUCCESS,
        Ok(Verdict::Problems) => ExitCode::from(1),
        Err(error) => {
            out.error(&error);
            ExitCode::from(2)
        }
    }
}

fn run(Cli { command, global }: Cli, out: &mut Out) -> Result<Verdict> {
    let (_sample, site) =
        if global.demo { demo::build().map(|(folder, site)| (Some(folder), site))? } else { (None, site(&global)?) };
    let user_home = std::env::home_dir().filter(|_| !global.demo);
    let snapshot = || Snapshot::load(&site);
    let on_terminal = std::io::stdout().is_terminal() && std::io::stdin().is_terminal();
    match command {
        None if on_terminal && !global.json => {
            crate::app::run(site.clone(), user_home, out.has_color(), crate::views::draw)?
        }
        None | Some(Command::List) => agents::list(&snapshot()?, out),
        Some(Command::Show(target)) => agents::show(&snapshot()?, &target, out)?,
        Some(Command::Tool) => agents::tool(&snapshot()?, out),
        Some(Command::Check(args)) => return check::check(&Setup::load(&site)?, &args, out),
        Some(Command::New { name, starter, description, into }) => {
            author::new(&snapshot()?, &name, starter, description.as_deref(), into.tier, out)?
        }
        Some(Command::Adopt { file, into }) => author::adopt(&snapshot()?, &file, into.tier, out)?,
        Some(Command::Edit(target)) => return author::edit(&snapshot()?, &target, out),
        Some(Command::Enable(target)) => author::switch(&snapshot()?, &target, true, out)?,
        Some(Command::Disable(target)) => author::switch(&snapshot()?, &target, false, out)?,
        Some(Command::Remove { target, yes }) => author::remove(&snapshot()?, &target, yes, out)?,
        Some(Command::Import(args)) => import::import(&snapshot()?, &args, user_home.as_deref(), out)?,
        Some(Command::Trust { command }) => trust::trust(&snapshot()?, command, out)?,
        Some(Command::Activity(args)) => return Ok(activity::activity(&site, &args, out)),
        Some(Command::Settings) => profile::settings(&Setup::load(&site)?, out)?,
        Some(Command::Set { key, value, write }) => profile::set(&site, &key, Some(&value), &write, out)?,
        Some(Command::Unset { key, write }) => profile::set(&site, &key, None, &write, out)?,
        Some(Command::Undo { dry_run, forget }) => profile::undo(&Setup::load(&site)?, dry_run, forget, out)?,
        Some(Command::Doctor { all_profiles }) => return profile::doctor(&site, all_profiles, out),
        Some(Command::Install { replace }) => profile::install(&Setup::load(&site)?, replace, out)?,
        Some(Command::Uninstall) => profile::uninstall(&Setup::load(&site)?, out)?,
        Some(Command::Schema) => out.document(&json_schema::definition_schema()),
        Some(Command::Completions { shell }) => {
            clap_complete::generate(shell, &mut Cli::command(), "dsh-agents", out.buffer())
        }
        Some(Command::Man) => man(out.buffer()).map_err(Error::writing(Path::new("stdout")))?,
    }
    Ok(Verdict::Fine)
}

fn site(global: &Global) -> Result<Site> {
    let here = std::env::current_dir().map_err(Error::reading(Path::new(".")))?;
    let cwd = global.directory.as_ref().map_or(here.clone(), |dir| disk::real(&here.join(dir)));
    if !cwd.is_dir() {
        return Err(t::not_a_folder(&cwd).into());
    }
    let overlays: Vec<_> = global.patch.iter().map(|file| disk::resolve(&cwd, file)).collect();
    overlays.iter().try_for_each(|file| file.metadata().map(drop).map_err(Error::reading(file)))?;
    Ok(Site {
        home: Home::locate(global.home.as_deref(), &cwd)?,
        cwd,
        profile: global.profile.clone(),
        overlays,
        dsh: global.dsh.clone(),
    })
}

/// One page with every command's options, as there is nowhere to install a page for each.
fn man(page: &mut Vec<u8>) -> std::io::Result<()> {
    let cli = Cli::command();
    let top = clap_mangen::Man::new(cli.clone());
    top.render_title(page)?;
    top.render_name_section(page)?;
    top.render_synopsis_section(page)?;
    top.render_description_section(page)?;
    top.render_options_section(page)?;
    page.extend(b".SH COMMANDS\n");
    let nested = cli.get_subcommands().flat_map(|command| {
        let name = command.get_name();
        std::iter::once((name.to_owned(), command))
            .chain(command.get_subcommands().map(move |inner| (format!("{name} {}", inner.get_name()), inner)))
    });
    for (name, command) in nested {
        let help = command
            .clone()
            .bin_name(format!("dsh-agents {name}"))
            .disable_help_flag(true)
            .term_width(72)
            .render_help()
            .to_string();
        let lines: String =
            help.lines().map(|line| format!("\\&{}\n", line.replace('\\', "\\e").replace('-', "\\-"))).collect();
        page.extend(format!(".SS {name}\n.nf\n{lines}.fi\n").bytes());
    }
    top.render_extra_section(page)
}
