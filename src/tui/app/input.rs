//! From terminal events to commands, and from commands to whoever carries them out.

use std::time::Instant;

use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::{App, Intent};
use crate::store::Overwrite;
use crate::tui::command::{Command, Item, Key, Question, Scope, keys_in};
use crate::tui::context::Effect;
use crate::tui::dialog::{Help, Palette, Reply, Response};

impl App {
    pub fn handle(&mut self, event: Event, now: Instant) {
        self.cx.now = now;
        match event {
            Event::Key(event) => keys_in(event).into_iter().for_each(|key| self.press(key)),
            Event::Mouse(event) => self.point(event),
            Event::Paste(text) => match &mut self.dialog {
                Some(dialog) => dialog.paste(&text),
                None => self.paste(&text),
            },
            _ => {}
        }
        self.keep_score();
    }

    fn press(&mut self, key: Key) {
        self.cx.notice = None;
        let command = self.screen().scope().command_for(key);
        if let Some(dialog) = &mut self.dialog {
            let response = match command {
                Some(Command::Back) => Response::Close,
                Some(Command::Quit) if key.ctrl => Response::Run(Command::Quit, String::new()),
                _ => dialog.key(key),
            };
            self.respond(response);
        } else if !self.editor.accept_symbol(key, &mut self.cx)
            && let Some(command) = command
        {
            self.run(command);
        }
    }

    fn point(&mut self, event: MouseEvent) {
        let mut under = None;
        if let MouseEventKind::Down(_) = event.kind {
            // Drawing is the one place that knows where the buttons are.
            let mut scratch = Buffer::empty(self.window);
            under = (self.paint(&mut scratch)).button_at(Position::new(event.column, event.row));
            self.cx.notice = None;
        }
        if under == Some(Command::Choose(Item::Notice)) {
            return;
        }
        let clicked = under.filter(|_| event.kind == MouseEventKind::Down(MouseButton::Left));
        let response = match (&mut self.dialog, clicked, event.kind) {
            (None, Some(command), _) => return self.run(command),
            (None, None, _) => {
                let (screen, cx) = self.screen_mut();
                return screen.point(event, cx);
            }
            (Some(dialog), Some(Command::Choose(Item::Row(row))), _) => dialog.click(row),
            (Some(dialog), Some(Command::Choose(Item::Stepper(field, by))), _) => {
                return dialog.step(field, by);
            }
            (Some(_), Some(_), _) => Response::Close,
            (Some(dialog), None, MouseEventKind::ScrollUp) => return dialog.scroll(-1),
            (Some(dialog), None, MouseEventKind::ScrollDown) => return dialog.scroll(1),
            (Some(_), None, _) => Response::Stay,
        };
        self.respond(response);
    }

    pub(super) fn respond(&mut self, response: Response) {
        match response {
            Response::Stay => {}
            Response::Close => self.dismiss(),
            Response::Run(command, answer) => {
                self.dismiss();
                match command {
                    Command::Ask(question) => self.ask(question, &answer),
                    _ => self.run(command),
                }
            }
            Response::Reply(reply) => {
                self.dialog = None;
                self.act_on(reply);
            }
            Response::Submit(question, answers) => self.submit(question, &answers),
        }
    }

    pub(super) fn act_on(&mut self, reply: Reply) {
        match reply {
            Reply::Save => self.save(None, Overwrite::Ask),
            Reply::SaveAs => self.ask(Question::SaveAs, ""),
            Reply::Overwrite(path) => self.save(path, Overwrite::Confirmed),
            Reply::Discard => self
                .intent
                .take()
                .into_iter()
                .for_each(|intent| self.fulfil(intent)),
            Reply::Proceed => {
                self.intent
                    .take()
                    .into_iter()
                    .for_each(|intent| self.intend(intent));
            }
            Reply::Recover => self.recover(),
            Reply::DropRecovery => self.drop_recovery(),
        }
    }

    /// Closes the dialog, and gives up whatever was waiting for it.
    pub(super) fn dismiss(&mut self) {
        (self.dialog, self.intent, self.offer, self.generation) = (None, None, None, None);
    }

    fn run(&mut self, command: Command) {
        let scope = self.screen().scope();
        match command {
            Command::Help => self.show(Help::new(scope, self.look)),
            Command::Palette => self.show(Palette::new(scope)),
            Command::Ask(question) => self.ask(question, ""),
            Command::Suspend => self.cx.effects.push(Effect::Suspend),
            Command::Quit => self.intend(Intent::Quit),
            Command::Browse => self.intend(Intent::Browse),
            Command::Back if self.screen_mut().0.cancel() => {}
            Command::Back => self.go_back(),
            Command::New => self.new_level(),
            Command::Save => self.save(None, Overwrite::Ask),
            Command::SaveAndQuit => {
                self.intent = Some(Intent::Quit);
                self.save(None, Overwrite::Ask);
            }
            Command::Recover => self.recover_on_request(),
            Command::Case(by) => self.turn_case(by),
            Command::Play => self.open_chosen(true),
            Command::Switch if scope == Scope::Browser => self.open_chosen(false),
            Command::Switch => self.switch(),
            Command::PlayHere => self.play_from_cursor(),
            Command::Random => self.play_random(None),
            Command::Watch => self.watch(),
            Command::Next => self.next_level(),
            _ => {
                let (screen, cx) = self.screen_mut();
                screen.run(command, cx);
            }
        }
    }
}
