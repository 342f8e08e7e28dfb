//! What a wallet shows for each action.

use tic_core::abi::Ricardian;

pub const TEXTS: &[Ricardian] = &[
    Ricardian {
        action: "move",
        title: "Make a move",
        summary: "{{nowrap by}} plays row {{nowrap row}}, column {{nowrap column}} in game {{nowrap game_id}}",
        body: "{{by}} places a stone on row {{row}}, column {{column}} of game {{game_id}}, \
               counting from 0, whatever the position is by then. It cannot be taken back, and it \
               declines the opponent's draw offer. If {{by}} has no player record, they pay for \
               its RAM until they leave.",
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
               passed: then it ends as a timeout would. A match cannot be restarted. If {{by}} \
               has no player record, they pay for its RAM until they leave.",
    },
    Ricardian {
        action: "resign",
        title: "Resign",
        summary: "{{nowrap by}} gives up the round in game {{nowrap game_id}}",
        body: "{{by}} loses the round in game {{game_id}}. Until both players have placed a stone \
               or made a Swap2 choice, this acts as an abort and nobody loses, but a paired match \
               is forfeited. Past the deadline, the round ends as a timeout would.",
    },
    Ricardian {
        action: "offerdraw",
        title: "Offer or accept a draw",
        summary: "{{nowrap by}} offers or accepts a draw in game {{nowrap game_id}}",
        body: "If the opponent's offer stands, {{by}} accepts it and the round in game \
               {{game_id}} ends with no winner. Otherwise {{by}} offers a draw, which the \
               opponent may accept until they next move. In a match above 3x3, the bot accepts at \
               once if half the cells are taken.",
    },
    Ricardian {
        action: "timeout",
        title: "End a round on time",
        summary: "End the round in game {{nowrap game_id}}, whose deadline has passed",
        body: "{{by}} ends the round in game {{game_id}}. The player who missed the deadline \
               loses, even if that is {{by}}. The round is aborted instead if either player has \
               yet to place a stone or make a Swap2 choice, or if the opponent is the classic \
               bot.",
    },
    Ricardian {
        action: "retryrand",
        title: "Ask the oracle again",
        summary: "{{nowrap by}} repeats the oracle request of game {{nowrap game_id}}",
        body: "{{by}} gives up the unanswered oracle request of game {{game_id}} and makes a new \
               one, which counts towards their daily limit. If a limit allows no new toss for a \
               match, it starts without one and the opponent begins. If {{by}} has no player \
               record, they pay for its RAM until they leave.",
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
        summary: "Remove game {{nowrap game_id}}, conceding a round under way unless it is a match",
        body: "The host removes game {{game_id}} and its chat, and gets its RAM back. A match is \
               never conceded this way: it cannot be closed in play, or for 60 seconds after a \
               result between people. In any other game where both sides have moved in an \
               unfinished round, the host loses that round, unless its deadline has passed: then \
               it ends as a timeout would.",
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
        body: "{{owner}} deletes their record and gets its RAM back. Their wins, losses, draws, \
               rating and place on the ladder are lost for good. A block stays in force.",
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
    Ricardian {
        action: "play",
        title: "Place a stone",
        summary: "{{nowrap by}} plays row {{nowrap row}}, column {{nowrap column}} in game {{nowrap game_id}}",
        body: "{{by}} places a stone on row {{row}}, column {{column}} of game {{game_id}}, \
               counting from 0, provided that it is still round {{round}} with {{ply}} stones on \
               the board. It cannot be taken back, and it declines the opponent's draw offer. If \
               {{by}} has no player record, they pay for its RAM until they leave.",
    },
    Ricardian {
        action: "offer",
        title: "Offer a match",
        summary: "{{nowrap host}} offers a match of {{nowrap win_length}} in a row",
        body: "{{host}} offers {{#if challenger}}{{challenger}}{{else}}anyone{{/if}} {{#if \
               rated}}a rated{{else}}an unrated{{/if}} match of {{win_length}} in a row on a \
               {{size}} by {{size}} board{{#if bot_level}}, at level \
               {{bot_level}}{{/if}}.\n\nRule: {{rule}}. Opening: {{opening}}. Who opens: \
               {{starter}}. Each player has {{clock_seconds}} seconds in all plus \
               {{increment_seconds}} a turn, and {{move_seconds}} seconds for any one turn; a \
               limit of 0 is none. Once the match is under way, whoever runs out of time \
               loses.\n\nIt starts when it is accepted, which the bot does at once. Until then \
               {{host}} can withdraw it. If a daily limit allows no toss, the opponent of whoever \
               starts the match opens. {{host}} pays for its RAM until it is closed or swept, and \
               for their player record until they leave.",
    },
    Ricardian {
        action: "accept",
        title: "Accept a match",
        summary: "{{nowrap by}} accepts match {{nowrap game_id}}",
        body: "{{by}} agrees to the terms of match {{game_id}}: its board, rules and clocks, and \
               whether it is rated. It starts now, and once it is under way, running out of time \
               loses it. If a daily limit allows no toss, the opponent opens. {{by}} pays for the \
               RAM of their player record until they leave.",
    },
    Ricardian {
        action: "abort",
        title: "Abort a game",
        summary: "{{nowrap by}} withdraws from game {{nowrap game_id}}, and loses nothing",
        body: "{{by}} withdraws or declines the offer of game {{game_id}}, or leaves before the \
               round is under way. Nobody loses. If {{by}} took the open seat of a match, it \
               may open again, but not to them. Once both players have placed a stone or made a \
               Swap2 choice, this is refused.",
    },
    Ricardian {
        action: "choose",
        title: "Choose in Swap2",
        summary: "{{nowrap by}} chooses {{nowrap choice}} in match {{nowrap game_id}}",
        body: "In the opening of match {{game_id}}, {{by}} chooses {{choice}}: x or o is the mark \
               that they will play, and add means placing two more stones and leaving the \
               choice to the opener. It cannot be taken back.",
    },
    Ricardian {
        action: "rematch",
        title: "Offer or accept a rematch",
        summary: "{{nowrap by}} offers or accepts a rematch of match {{nowrap game_id}}",
        body: "{{by}} accepts the opponent's rematch of match {{game_id}}, which then starts, or \
               else offers one and pays for its RAM until it is closed or swept. The bot accepts \
               at once. The terms stay the same, the score is carried on, and the other player \
               opens. {{by}} pays for the RAM of their player record until they leave.",
    },
    Ricardian {
        action: "loggame",
        title: "Record a round",
        summary: "The stones and result of round {{nowrap round}} of game {{nowrap game_id}}",
        body: "The contract records the terms, stones and result of round {{round}} of game \
               {{game_id}}. Nobody signs this action, and it changes nothing.",
    },
    Ricardian {
        action: "setguards",
        title: "Set the guards",
        summary: "Say who is a member, what guests may use and which relay is trusted",
        body: "Accounts with at least {{min_stake}} staked to themselves are members, and only \
               members play rated matches. All others together get {{guest_percent}}% of each \
               shared limit. A minimum of zero makes everybody a member. {{#if relay}}{{relay}} \
               may act for any player in a game, and so could resign it.{{else}}No relay is \
               trusted, so no play key works.{{/if}}",
    },
    Ricardian {
        action: "block",
        title: "Block or unblock an account",
        summary: "Change whether {{nowrap account}} is blocked",
        body: "{{#if blocked}}{{account}} can no longer start or accept games, chat, earn rewards \
               or use a play key, and is taken off the leaderboards. They can still finish and \
               close their games, claim and leave.{{else}}{{account}} can play like anyone \
               else.{{/if}}",
    },
    Ricardian {
        action: "pause",
        title: "Pause or resume",
        summary: "Change whether new rounds can start",
        body: "{{#if paused}}No new round can start. Rounds in progress go on.{{else}}New rounds \
               can start.{{/if}}",
    },
    Ricardian {
        action: "seek",
        title: "Find an opponent",
        summary: "{{nowrap by}} takes or offers a seat for {{nowrap win_length}} in a row",
        body: "{{by}} plays anyone {{#if rated}}a rated{{else}}an unrated{{/if}} match of \
               {{win_length}} in a row, {{size}} by {{size}}.\n\nRule: {{rule}}. Opening: \
               {{opening}}. Who opens: {{starter}}. Each player has {{clock_seconds}} seconds plus \
               {{increment_seconds}} a turn, and {{move_seconds}} for any one turn; 0 is no \
               limit.\n\nThis accepts a fresh seat on these terms, or else offers one, at the \
               RAM cost of {{by}}.",
    },
    Ricardian {
        action: "setpairer",
        title: "Name the pairer",
        summary: "Say which contract may start matches between players",
        body: "{{#if account}}{{account}} may start matches between any two accounts.{{else}}No \
               contract may pair players.{{/if}}",
    },
    Ricardian {
        action: "pair",
        title: "Pair two players",
        summary: "Start a match between {{nowrap host}} and {{nowrap challenger}}",
        body: "The pairer starts a match that {{host}} opens against {{challenger}}, under the \
               tag {{tag}}, and pays for its RAM.",
    },
    Ricardian {
        action: "enrol",
        title: "Create a player record",
        summary: "Create the record of {{nowrap owner}}",
        body: "{{owner}} pays for the RAM of their player record until they leave.",
    },
];
