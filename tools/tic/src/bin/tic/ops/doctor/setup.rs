//! The checks on what deploying sets up.

use super::finding::{Finding, Status};
use crate::{
    deployment::{
        build::Release,
        calls,
        installed::{Installed, Standing},
        survey::Survey,
    },
    ops::advice::tic_line,
    text::amount::show,
};

pub fn game_contract(survey: &Survey<'_>) -> Finding {
    contract(survey, &survey.game, &survey.build.game)
}

pub fn token_contract(survey: &Survey<'_>) -> Finding {
    let name = survey.token_name;
    match &survey.token {
        None => Finding::new(
            Status::Critical,
            format!("there is no account {name}: name the token's account with --token"),
        ),
        Some(_) if !survey.pays_in_tic() => Finding::new(
            Status::Ok,
            format!("the reward is not TIC, so {name} is not compared with this build"),
        ),
        Some(token) => contract(survey, token, &survey.build.token),
    }
}

pub fn contract(survey: &Survey<'_>, installed: &Installed, release: &Release) -> Finding {
    let found = |status| {
        Finding::new(status, installed.describe())
            .fact("code_hash", &installed.code_hash)
            .fact("build_hash", release.contract.code_hash())
    };
    let name = installed.name.to_string();
    let (status, options): (_, &[&str]) = match installed.standing {
        Standing::Current => return found(Status::Ok),
        Standing::LaterRelease => {
            return found(Status::Warning)
                .worsen(Status::Warning, "check it with that release's tic");
        }
        Standing::Foreign if installed.runs_instead.is_some() => {
            return found(Status::Critical).worsen(Status::Critical, "check the account's name");
        }
        Standing::Foreign if installed.unread_table.is_some() => {
            return found(Status::Critical)
                .worsen(Status::Critical, "its rows keep this one from replacing it");
        }
        Standing::Foreign => (Status::Critical, &["--overwrite", &name]),
        Standing::OtherRelease => (Status::Warning, &["--upgrade"]),
        Standing::Cleared => (Status::Critical, &["--upgrade"]),
        Standing::OtherAbi if installed.readable => (Status::Warning, &[]),
        Standing::OtherAbi | Standing::Empty => (Status::Critical, &[]),
    };
    found(status).fix_line(deploy_line(survey, options))
}

pub fn deploy_line(survey: &Survey<'_>, options: &[&str]) -> String {
    let token = survey.token_name.to_string();
    let mut options = options.to_vec();
    if survey.token_name != survey.config.token_account {
        options.extend(["--token", &token]);
    }
    tic_line(survey.deployment, "deploy", &options)
}

pub fn settings(survey: &Survey<'_>) -> Finding {
    let (game, config) = (survey.game.name, &survey.config);
    if !survey.game.readable {
        return Finding::new(
            Status::Unknown,
            "not checked, for want of the game's ABI".into(),
        );
    }
    if !survey.initialised {
        let finding = Finding::new(Status::Critical, format!("{game} has not been initialised"));
        return finding.fix(survey, &calls::init(game));
    }
    let (set, named) = (config.token_account, survey.token_name);
    let finding = Finding::new(
        Status::Ok,
        format!("a win earns {} from {set}", show(config.reward)),
    )
    .fact("token_account", set.to_string())
    .fact("paused", config.paused.is_set());
    if set != named {
        let change = format!("token_account={named}");
        let fix = match survey.stats {
            Some(_) => tic_line(survey.deployment, "config", &[&change]),
            None => deploy_line(survey, &[]),
        };
        finding
            .worsen(Status::Critical, &format!("--token says {named}"))
            .fix_line(fix)
    } else if config.paused.is_set() {
        finding
            .worsen(Status::Critical, "new rounds are paused")
            .fix_line(tic_line(survey.deployment, "resume", &[]))
    } else {
        finding
    }
}

pub fn permission(survey: &Survey<'_>) -> Finding {
    let loss = "the game can neither ask the oracle nor pay a reward";
    code_permission(survey, &survey.game, loss)
}

/// `loss` is what follows if the contract cannot send actions as its account.
pub fn code_permission(survey: &Survey<'_>, installed: &Installed, loss: &str) -> Finding {
    let account = installed.name;
    if installed.may_send_inline() {
        let message = format!("{account}@eosio.code satisfies {account}@active");
        return Finding::new(Status::Ok, message);
    }
    let message = format!("{account}@eosio.code does not satisfy {account}@active, so {loss}");
    Finding::new(Status::Critical, message).fix(survey, &calls::add_code_permission(account))
}
