use super::Schedule;
use crate::Date;

#[test]
fn stepping_by_weeks_equals_stepping_by_days() {
    for days in [vec![5], vec![1, 3, 6], vec![1, 2, 4, 5], Vec::from_iter(0..7)] {
        let schedule = Schedule { days, is_yearly: true };
        for (start, way) in (1..=7).flat_map(|day| [1, -1].map(|way| (Date::new(2026, 3, day).unwrap(), way)))
        {
            let every_day = std::iter::successors(Some(start), |day| day.plus_days(way)).skip(1);
            let drawn = every_day.filter(|day| schedule.days.contains(&day.weekday()));
            assert_eq!(schedule.step(start, 0), start);
            for (count, day) in (1..40).zip(drawn) {
                assert_eq!(schedule.step(start, count * i64::from(way)), day);
            }
        }
    }
}
