//! Changing the theme while the program runs.

use super::App;
use crate::theme::BuiltIn;
use crate::tui::dialog::Form;
use crate::tui::settings::load_theme;

impl App {
    pub(super) fn ask_for_theme(&mut self) {
        let look = self.look;
        let in_force = BuiltIn::ALL
            .iter()
            .position(|it| look.with_theme(it.theme()) == look);
        let next = BuiltIn::ALL[in_force.map_or(0, |at| (at + 1) % BuiltIn::ALL.len())];
        let names = BuiltIn::ALL.map(BuiltIn::name);
        let note = format!(
            "{}, or a theme file. To keep it, set theme in config.toml.",
            names.join(", ")
        );
        let form = Form::new("Theme", note, next.name().to_owned());
        self.ask(
            form.text_or_choice("Change to", |it| it, names.into()),
            move |app, name| {
                let (theme, mistakes) = load_theme(&name, &app.folder)?;
                app.look = look.with_theme(&theme);
                match mistakes.first() {
                    Some(mistake) => app.cx.complain(mistake),
                    None => app
                        .cx
                        .say_unless(look.has_colour(), "Colours are turned off"),
                }
                Ok(())
            },
        );
    }
}
