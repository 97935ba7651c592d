//! Offering back the work that an earlier run left unsaved.

use std::time::Duration;

use super::App;
use super::open::Opening;
use crate::store::Orphan;
use crate::tui::dialog::{Confirm, Reply};
use crate::words::count;

impl App {
    pub(super) fn recover_on_request(&mut self) {
        self.offer_recovery(true);
        if self.offer.is_none() && self.cx.notice.is_none() {
            self.cx.say("There is no unsaved work to recover");
        }
    }

    /// Offers the newest work left behind on the open file; failing that, on `any` level.
    pub(super) fn offer_recovery(&mut self, any: bool) {
        let (mut orphans, problems) = Orphan::all(&self.folders);
        let source = self.editor.workbook.source();
        let own = orphans
            .iter()
            .position(|it| source.is_some_and(|path| it.belongs_to(path)));
        if let Some(problem) = problems.first() {
            self.cx.complain(problem);
        }
        let Some(number) = own.or(Some(0).filter(|_| any && !orphans.is_empty())) else {
            if !orphans.is_empty() && self.cx.notice.is_none() {
                self.cx
                    .say("There is unsaved work on another level: :recover offers it back");
            }
            return;
        };
        let orphan = orphans.remove(number);
        let (size, age) = (
            orphan.workbook.draft().level().size(),
            orphan.written.elapsed(),
        );
        let mut text = format!(
            "{} ({}x{}) was left with unsaved changes {}.",
            orphan.workbook.title(),
            size.width(),
            size.height(),
            ago(age.unwrap_or_default()),
        );
        if !orphans.is_empty() {
            text += &format!(
                "\n:recover offers {} after this one.",
                count(orphans.len(), "other")
            );
        }
        self.offer = Some(orphan);
        let dialog =
            Confirm::new("Recover unsaved work?", text).choice("ry", "Recover", Reply::Recover);
        self.show(
            dialog
                .choice("X", "Delete it", Reply::DropRecovery)
                .escape("Later"),
        );
    }

    pub(super) fn recover(&mut self) {
        if let Some(Orphan { workbook, file, .. }) = self.offer.take() {
            let recovered = Some(file);
            self.open(Opening {
                recovered,
                ..Opening::of(workbook)
            });
        }
    }

    pub(super) fn drop_recovery(&mut self) {
        if let Some(mut orphan) = self.offer.take() {
            orphan.file.discard();
            self.offer_recovery(self.editor.workbook.source().is_none());
        }
    }
}

fn ago(age: Duration) -> String {
    let units = [(24 * 3600, "day"), (3600, "hour"), (60, "minute")];
    match units
        .into_iter()
        .find(|&(seconds, _)| age.as_secs() >= seconds)
    {
        Some((seconds, unit)) => format!("{} ago", count((age.as_secs() / seconds) as usize, unit)),
        None => "a moment ago".to_owned(),
    }
}
