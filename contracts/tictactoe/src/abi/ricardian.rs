//! What a wallet shows for each action.

use tic_core::abi::Ricardian;

pub const TEXTS: &[Ricardian] = &[
    Ricardian {
        action: "move",
        title: "Make a move",
        summary: "{{nowrap by}} plays row {{nowrap row}}, column {{nowrap column}} in game {{nowrap game_id}}",
        body: "{{by}} puts their mark on row {{row}}, column {{column}} of game {{game_id}}, \
               counting from 0. A move cannot be taken back, and it declines the opponent's \
               draw offer. If {{by}} has no player record, they pay for its RAM until they \
               leave.",
    },
    Ricardian {
        action: "init",
        title: "Set the game up",
        summary: "Store the standard settings",
        body: "The operator stores the standard settings, at the contract's RAM cost. If there \
               are settings already, nothing changes.",
    },
    Ricardian {
        action: "setconfig",
        title: "Change the settings",
        summary: "Replace all of the game's settings",
        body: "The operator replaces all settings, for games in progress too. A win now earns \
               {{reward}}, paid through {{token_account}}. {{#if paused}}No new round can \
               start.{{else}}New rounds can start.{{/if}}",
    },
    Ricardian {
        action: "create",
        title: "Start tic-tac-toe",
        summary: "{{nowrap host}} challenges {{nowrap challenger}} to tic-tac-toe",
        body: "{{host}} starts a 3x3 game against {{challenger}}. The WAX oracle tosses for the \
               first move. {{host}} pays for the game's RAM until it is closed or swept, and \
               for their player record until they leave.",
    },
    Ricardian {
        action: "newgame",
        title: "Start a game",
        summary: "{{nowrap host}} starts a game of {{nowrap win_length}} in a row",
        body: "{{host}} starts a game on a {{size}} by {{size}} board, won by {{win_length}} or \
               more in a row, with {{move_seconds}} seconds for each move, {{#if \
               challenger}}against {{challenger}}{{#if bot_level}} at level \
               {{bot_level}}{{/if}}{{else}}against whoever joins{{/if}}. The WAX oracle tosses \
               for the first move. {{host}} pays for the game's RAM until it is closed or \
               swept, and for their player record until they leave.",
    },
    Ricardian {
        action: "join",
        title: "Join a game",
        summary: "{{nowrap by}} takes the open seat in game {{nowrap game_id}}",
        body: "{{by}} takes the open seat in game {{game_id}}, on its board and clock. The WAX \
               oracle tosses for the first move. If {{by}} has no player record, they pay for \
               its RAM until they leave.",
    },
    Ricardian {
        action: "restart",
        title: "Start a new round",
        summary: "{{nowrap by}} restarts game {{nowrap game_id}}, conceding a round that is under way",
        body: "{{by}} empties the board of game {{game_id}} for a new round. If both sides have \
               moved in an unfinished round, {{by}} loses that round, unless its deadline has \
               passed: then it ends as a timeout would. If {{by}} has no player record, they \
               pay for its RAM until they leave.",
    },
    Ricardian {
        action: "resign",
        title: "Resign",
        summary: "{{nowrap by}} gives up the round in game {{nowrap game_id}}",
        body: "{{by}} loses the round in game {{game_id}}. If either side has yet to move, the \
               round is aborted instead and nobody loses; a joiner's seat opens again. Past the \
               deadline, the round ends as a timeout would.",
    },
    Ricardian {
        action: "offerdraw",
        title: "Offer or accept a draw",
        summary: "{{nowrap by}} offers or accepts a draw in game {{nowrap game_id}}",
        body: "If the opponent's offer stands, {{by}} accepts it and the round in game \
               {{game_id}} ends with no winner. Otherwise {{by}} offers a draw, which the \
               opponent may accept until they next move.",
    },
    Ricardian {
        action: "timeout",
        title: "End a round on time",
        summary: "End the round in game {{nowrap game_id}}, whose deadline has passed",
        body: "{{by}} ends the round in game {{game_id}}. The player who missed the deadline \
               loses, unless either side has yet to move or the opponent is the classic bot: \
               then the round is aborted.",
    },
    Ricardian {
        action: "retryrand",
        title: "Ask the oracle again",
        summary: "{{nowrap by}} repeats the oracle request of game {{nowrap game_id}}",
        body: "{{by}} gives up the unanswered oracle request of game {{game_id}} and makes a \
               new one, which counts towards their daily limit. If {{by}} has no player record, \
               they pay for its RAM until they leave.",
    },
    Ricardian {
        action: "say",
        title: "Send a chat message",
        summary: "{{nowrap by}} writes in the chat of game {{nowrap game_id}}",
        body: "{{by}} sends this action's text to game {{game_id}}. Anyone can read it, and \
               the chain's history keeps it for good. {{by}} pays for its RAM until it is \
               dropped from the chat.",
    },
    Ricardian {
        action: "close",
        title: "Close a game",
        summary: "Remove game {{nowrap game_id}}, conceding a round that is under way",
        body: "The host removes game {{game_id}} and its chat, and gets its RAM back. If both \
               sides have moved in an unfinished round, the host loses that round, unless its \
               deadline has passed: then it ends as a timeout would.",
    },
    Ricardian {
        action: "sweep",
        title: "Sweep dead games",
        summary: "Settle and remove games that have been left for the keeping time",
        body: "Each of these games that has been left for the keeping time is settled and \
               removed, and its RAM goes back to whoever paid: {{#each game_ids}}{{this}} \
               {{/each}}\n\nThe others are skipped. The signer earns nothing.",
    },
    Ricardian {
        action: "claim",
        title: "Claim rewards",
        summary: "Pay {{nowrap owner}} the rewards that they are owed",
        body: "The game pays {{owner}} the rewards that they are owed, as far as its treasury \
               reaches. The rest stays owed.",
    },
    Ricardian {
        action: "leave",
        title: "Delete a player record",
        summary: "Delete the record of {{nowrap owner}} and refund its RAM",
        body: "{{owner}} deletes their record and gets its RAM back. Their wins, losses, draws \
               and rating are lost for good.",
    },
    Ricardian {
        action: "show",
        title: "Show a game",
        summary: "Read game {{nowrap game_id}} as text",
        body: "Returns the board and state of game {{game_id}} as text. Nothing changes.",
    },
    Ricardian {
        action: "receiverand",
        title: "Deliver a random value",
        summary: "The oracle answers request {{nowrap assoc_id}}",
        body: "The oracle delivers {{random_value}} for request {{assoc_id}}. If no game awaits \
               it, nothing changes.",
    },
    Ricardian {
        action: "logresult",
        title: "Record a result",
        summary: "Round {{nowrap round}} of game {{nowrap game_id}} ended: {{nowrap outcome}}",
        body: "The contract records that round {{round}} of game {{game_id}}, hosted by \
               {{host}}, has ended. Outcome: {{outcome}}. Winner: {{winner}}. Reason: \
               {{reason}}. Reward: {{reward}}. Nobody signs this action, and it changes \
               nothing.",
    },
];
