//! Revealing a dare whose secret takes the solver some time.

use futures_util::future::join_all;
use tokio::sync::RwLock;

use super::*;
use crate::{
    service::{
        SolverQueue,
        dares::DareStage,
        jobs::{self, Job},
    },
    solver::search::par,
};

#[tokio::test]
async fn a_dare_of_four_or_five_digits_is_revealed_with_the_solvers_count() {
    for typed in ["5831", "58316"] {
        let (rig, secret) = (Rig::new().await, typed.parse().unwrap());
        let (dares, maker) = (&rig.app.dares, rig.caller(AKI));
        let dare = dares.make(&maker, channel(1).into(), Secret::new(secret), None).await.unwrap();
        rig.pass(24 * 60 * 60).await;
        let revealed = DareStage::Revealed { secret, par: par(secret) as u32 };
        assert_eq!(dares.get(dare.id).await.unwrap().stage, revealed);
    }
}

#[tokio::test]
async fn a_dare_that_waits_for_the_solver_holds_up_no_other_job_and_no_request() {
    let rig = Rig::new().await;
    let (app, maker) = (&rig.app, rig.caller(AKI));
    let dare = app.dares.make(&maker, channel(1).into(), secret("583"), None).await.unwrap();
    app.dares.close(&maker, dare.id).await.unwrap();
    let later = rig.world.wall() + Duration::from_secs(1);
    rig.db.commit(vec![jobs::sql::schedule(Job::DeleteExpired, later)]).await.unwrap();
    *rig.world.wall.lock().unwrap() = later;
    let await_due_jobs = async |count| {
        while jobs::sql::due(&rig.db, later).await.unwrap().len() > count {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };

    // These searches take every thread of the dares' queue, until the lock is released.
    let (solver, lock) = (&app.training.solver, Arc::new(RwLock::new(())));
    let held = lock.write().await;
    let searches = join_all([(); 4].map(|()| {
        let lock = lock.clone();
        solver.run(SolverQueue::Dare, move || drop(lock.blocking_read()))
    }));
    let checks = async {
        await_due_jobs(1).await;
        solver.run(SolverQueue::Quick, || ()).await.unwrap();
        assert_eq!(app.dares.get(dare.id).await.unwrap().stage, DareStage::Closing);
        drop(held);
        await_due_jobs(0).await;
    };
    tokio::select! {
        _ = async { tokio::join!(searches, app.run()) } => panic!("the app has stopped"),
        done = tokio::time::timeout(Duration::from_secs(120), checks) => done.expect("a job is held up"),
    }
    assert!(matches!(app.dares.get(dare.id).await.unwrap().stage, DareStage::Revealed { .. }));
}
