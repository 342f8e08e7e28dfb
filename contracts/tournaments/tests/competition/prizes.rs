use tic_tournaments::competition::prizes::share;

/// Rank 0 does not qualify.
fn shared(pot: u64, percentages: &[u8], ranks: &[u8]) -> Vec<u64> {
    let ranks = ranks.iter().map(|&rank| (rank != 0).then_some(rank));
    share(pot, percentages, &ranks.collect::<Vec<_>>())
}

#[test]
fn prizes_go_by_rank_among_those_who_qualify() {
    let ladder = [50, 30, 20];
    assert_eq!(shared(100, &ladder, &[4, 0, 2, 5, 3]), [20, 0, 50, 0, 30]);
    assert_eq!(shared(100, &ladder, &[1, 2, 2, 2]), [52, 16, 16, 16]);
    assert_eq!(shared(80, &ladder, &[2, 1, 0]), [30, 50, 0]);
    assert_eq!(shared(11, &[100], &[4, 1, 1, 1]), [0, 5, 3, 3]);
    assert_eq!(shared(11, &[100], &[0, 0]), [0, 0]);
}

#[test]
fn any_pot_is_shared_out_whole_and_a_better_rank_never_gets_less() {
    let mut rng = fastrand::Rng::with_seed(4);
    for _ in 0..2_000 {
        let pot = rng.u64(..1 << 62) >> rng.u8(..62);
        let ladder = [&[100][..], &[60, 40], &[30, 20, 15, 10, 10, 5, 5, 5]][rng.usize(..3)];
        let ranks: Vec<_> = (0..rng.usize(1..=128)).map(|_| rng.u8(1..=9)).collect();
        let prizes = shared(pot, ladder, &ranks);
        assert_eq!(prizes.iter().sum::<u64>(), pot);
        let mut by_rank: Vec<_> = ranks.iter().zip(prizes).collect();
        by_rank.sort_by_key(|&(&rank, _)| rank);
        assert!(by_rank.is_sorted_by(|better, worse| better.1 >= worse.1));
    }
}
