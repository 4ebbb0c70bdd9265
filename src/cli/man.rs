//! The man page.

use clap::CommandFactory;

use super::args::Cli;

/// Writes one page that covers every command, because there is nowhere to install separate pages.
pub fn write(page: &mut Vec<u8>) -> std::io::Result<()> {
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
        std::iter::once((name.to_owned(), command)).chain(
            command
                .get_subcommands()
                .map(move |inner| (format!("{name} {}", inner.get_name()), inner)),
        )
    });
    for (name, command) in nested {
        let help = command
            .clone()
            .bin_name(format!("dsh-agents {name}"))
            .disable_help_flag(true)
            .term_width(72)
            .render_help()
            .to_string();
        let lines: String = help
            .lines()
            .map(|line| format!("\\&{}\n", line.replace('\\', "\\e").replace('-', "\\-")))
            .collect();
        page.extend(format!(".SS {name}\n.nf\n{lines}.fi\n").bytes());
    }
    top.render_extra_section(page)
}
