//! The real binary, in a folder of its own.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{Read, Write},
    net::{SocketAddr, TcpListener, TcpStream},
    path::{Path, PathBuf},
    process::{Child, Command, ExitStatus, Stdio},
};

use rustix::process::{Pid, Signal, kill_process};
use sqlx::{
    AssertSqlSafe, ConnectOptions, FromRow, SqliteConnection,
    sqlite::{SqliteConnectOptions, SqliteRow},
};
use tempfile::TempDir;
use tokio::runtime::Runtime;

use super::{Channel, Discord, TOKEN, Table, User, snowflake, until};

/// Dropping it kills the process, and fails the test if Discord saw anything amiss.
pub struct Bot {
    pub discord: Discord,
    pub env: BTreeMap<&'static str, String>,
    /// The server that [`Self::table`] opens channels in.
    pub guild: u64,
    home: TempDir,
    process: Option<Child>,
}

impl Bot {
    /// Not started yet.
    pub fn new(discord: Discord) -> Self {
        let url = discord.world().url.clone();
        let env = BTreeMap::from([
            ("DISCORD_TOKEN", TOKEN.into()),
            // A request that ignored `DISCORD_API_URL` would still stay on loopback.
            ("HTTPS_PROXY", url.clone()),
            ("DISCORD_API_URL", url),
        ]);
        let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        Self { discord, env, guild: snowflake(), home, process: None }
    }

    pub fn started() -> Self {
        let mut bot = Self::new(Discord::start(1));
        bot.start();
        bot
    }

    /// Turns the health endpoint on, for the next start.
    pub fn monitor(&mut self) -> Monitor {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        self.env.insert("NUMERON_METRICS_ADDR", address.to_string());
        Monitor(address)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// A new channel.
    pub fn table(&self) -> Table {
        self.table_at(Channel::with_ids(snowflake(), self.guild))
    }

    pub fn table_at(&self, channel: Channel) -> Table {
        Table { discord: self.discord.clone(), channel }
    }

    pub fn dms(&self, user: User) -> Table {
        self.table_at(user.dms())
    }

    /// Runs a command to its end, and gives its success and all its output.
    pub fn run(&self, args: &[&str]) -> (bool, String) {
        let output = self.command().args(args).output().unwrap();
        (
            output.status.success(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    }

    /// Returns once every shard has identified.
    pub fn start(&mut self) {
        let identifies =
            || self.discord.world().shards.iter().map(|it| it.identifies).collect::<Vec<_>>();
        let before = identifies();
        let log = File::options().create(true).append(true).open(self.path("log")).unwrap();
        let mut command = self.command();
        let process = self
            .process
            .insert(command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap());
        let ended = until("the bot to connect", || match process.try_wait().unwrap() {
            None => {
                identifies().iter().zip(&before).all(|(now, before)| now > before).then_some(None)
            }
            ended => Some(ended),
        });
        assert!(ended.is_none(), "the bot ended: {}", self.log());
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(self.process.as_ref().unwrap())
    }

    pub fn stop(&mut self, signal: Signal) -> ExitStatus {
        kill_process(self.pid(), signal).unwrap();
        self.exit()
    }

    pub fn exit(&mut self) -> ExitStatus {
        let status = until("the bot to end", || self.process.as_mut()?.try_wait().unwrap());
        self.process = None;
        status
    }

    /// `kill -9`, and a new start.
    pub fn restart(&mut self) {
        self.stop(Signal::KILL);
        self.start();
    }

    /// Waits until all that is committed has been told.
    pub fn settle(&self) {
        let mut sql = self.sql();
        until("an empty outbox", || (sql.number("SELECT count(*) FROM outbox") == 0).then_some(()));
    }

    /// Once all is told, lets this much time pass on every clock.
    pub fn pass(&mut self, seconds: u64) {
        self.settle();
        self.jump(seconds);
    }

    /// Restarts the bot as if it had been up for this much longer.
    pub fn jump(&mut self, seconds: u64) {
        assert!(self.stop(Signal::TERM).success());
        let mut sql = self.sql();
        sql.run(&format!("UPDATE timers SET spent = spent + {seconds} * 1000 WHERE told"));
        sql.close();
        self.start();
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap_or_default()
    }

    pub fn sql(&self) -> Sql {
        Sql::open(&self.path("numeron.db"))
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_numeron"));
        command.current_dir(self.home.path()).env_clear().envs(&self.env).stdin(Stdio::null());
        command
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        if let Some(mut process) = self.process.take() {
            let _ = process.kill().and_then(|()| process.wait());
        }
        let (violations, log) = (self.discord.world().violations.clone(), self.log());
        if std::thread::panicking() {
            eprintln!("violations: {violations:?}\nthe bot's log:\n{log}");
        } else {
            assert!(violations.is_empty(), "{violations:?}");
            assert!(!log.contains("panicked"), "{log}");
        }
    }
}

pub struct Monitor(pub SocketAddr);

impl Monitor {
    /// Waits until the page holds `text`, and gives it with its headers.
    #[track_caller]
    pub fn shows(&self, path: &str, text: &str) -> String {
        until(text, || {
            let (mut stream, mut page) = (TcpStream::connect(self.0).unwrap(), String::new());
            write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
            stream.read_to_string(&mut page).unwrap();
            page.contains(text).then_some(page)
        })
    }
}

/// A connection of the test's own.
pub struct Sql {
    connection: SqliteConnection,
    runtime: Runtime,
}

impl Sql {
    pub fn open(path: &Path) -> Self {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let options = SqliteConnectOptions::new().filename(path).create_if_missing(true);
        Self { connection: runtime.block_on(options.connect()).unwrap(), runtime }
    }

    pub fn run(&mut self, statements: &str) {
        let run = sqlx::raw_sql(AssertSqlSafe(statements)).execute(&mut self.connection);
        self.runtime.block_on(run).unwrap();
    }

    pub fn rows<T: for<'r> FromRow<'r, SqliteRow> + Send + Unpin>(
        &mut self,
        query: &str,
    ) -> Vec<T> {
        self.runtime
            .block_on(sqlx::query_as(AssertSqlSafe(query)).fetch_all(&mut self.connection))
            .unwrap()
    }

    pub fn number(&mut self, query: &str) -> i64 {
        self.rows::<(i64,)>(query)[0].0
    }

    /// Unlike a drop, this has let go of the file when it returns.
    pub fn close(self) {
        self.runtime.block_on(sqlx::Connection::close(self.connection)).unwrap();
    }
}
