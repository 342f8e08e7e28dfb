//! A game's chat table.

use super::{Contract, Host};
use crate::actions::Say;
use crate::engine::unpack;
use crate::error::Result;
use crate::rows::Message;
use crate::rows::tables::Chat;
use tic_core::encode;

impl<H: Host> Contract<H> {
    pub(super) fn say(self, Say { actor, text }: Say<'_>) -> Result {
        let (game_id, by) = (actor.game_id, actor.by);
        self.signed_by(by);
        let round = unpack(&self.game(game_id)?.view());
        round.seat_of(by)?;
        round.check_accepted()?;
        self.check_unblocked(by)?;
        let (config, chat) = (self.config()?, self.0.table_in::<Chat>(game_id));
        let (id, sent) = (chat.next_key(), self.0.now().seconds());
        let message = Message { id, by, sent, text };
        message.check(&config)?;
        chat.insert(id, by, &mut encode(&message));
        self.keep_latest_chat(game_id, config.chat_messages);
        Ok(())
    }

    /// Each dropped message's RAM goes back to its sender. The ids that are stored have no gaps.
    pub(super) fn keep_latest_chat(self, game_id: u64, messages: u32) {
        let chat = self.0.table_in::<Chat>(game_id);
        let mut first_kept = chat.next_key().saturating_sub(messages.into());
        while let Some(older) = first_kept.checked_sub(1).and_then(|id| chat.find(id)) {
            older.remove();
            first_kept -= 1;
        }
    }
}
