//! The host's devices, and the links that add one.

use samok_rooms::tournament::{
    Command, LINK_LIFETIME, RECOVERY_LIFETIME, TournamentRefusal as Refusal, UnixTime,
};
use samok_rooms::{ChangeError, Token};

use super::{Hosted, in_memory};
use crate::store::support::{Database, open};

samok_testkit::on_both_engines!(a_link_expires);

impl Hosted {
    async fn link_of(&self, device: &Token) -> Token {
        let secret = Token::random();
        let set = Command::SetLink { secret: Some(secret.hash()) };
        self.store.command(self.code, device, set).await.unwrap();
        secret
    }

    async fn follow(&self, secret: &Token) -> Result<Token, ChangeError> {
        let new = Token::random();
        self.store.command(self.code, secret, Command::UseLink { new: new.hash() }).await?;
        Ok(new)
    }

    async fn replace(&self, device: &Token) -> Token {
        let new = Token::random();
        let replace = Command::ReplaceHost { new: new.hash() };
        self.store.command(self.code, device, replace).await.unwrap();
        new
    }

    async fn is_host(&self, token: &Token) -> bool {
        self.now().await.check_host(token.hash()).is_ok()
    }

    async fn refuses(&self, secret: &Token) -> bool {
        self.follow(secret).await.err() == Some(Refusal::NoMember.into())
    }
}

#[tokio::test]
async fn a_link_works_once_and_only_until_it_is_replaced_or_withdrawn() {
    let hosted = Hosted::of(&in_memory().await, 1, |_| {}).await;
    let [replaced, secret] =
        [hosted.link_of(&hosted.host).await, hosted.link_of(&hosted.host).await];
    assert!(!hosted.is_host(&secret).await && hosted.refuses(&replaced).await);
    assert!(hosted.refuses(&hosted.host).await && hosted.refuses(&hosted.pupils[0]).await);
    let phone = hosted.follow(&secret).await.unwrap();
    assert!(hosted.is_host(&phone).await && hosted.refuses(&secret).await);
    let repeat = hosted.store.command(hosted.code, &secret, Command::UseLink { new: phone.hash() });
    assert_eq!(repeat.await, Ok(hosted.now().await));

    let withdrawn = hosted.link_of(&hosted.host).await;
    hosted.order(Command::SetLink { secret: None }).await.unwrap();
    assert!(hosted.refuses(&withdrawn).await);
    let by_pupil = Command::SetLink { secret: Some(withdrawn.hash()) };
    let refused = hosted.store.command(hosted.code, &hosted.pupils[0], by_pupil).await;
    assert_eq!(refused, Err(Refusal::NotHost.into()));
}

#[tokio::test]
async fn whoever_finds_a_link_cannot_shut_its_maker_out_and_can_be_shut_out() {
    let hosted = Hosted::of(&in_memory().await, 0, |_| {}).await;
    let finder = hosted.follow(&hosted.link_of(&hosted.host).await).await.unwrap();
    let finder = hosted.replace(&finder).await;
    assert!(hosted.is_host(&hosted.host).await);
    let deleted = hosted.store.delete_tournament(hosted.code, &finder).await;
    assert_eq!(deleted, Err(Refusal::NotFirstHost.into()));

    let mut friends = Vec::new();
    for _ in 2..8 {
        friends.push(hosted.follow(&hosted.link_of(&finder).await).await.unwrap());
    }
    let spare = hosted.link_of(&finder).await;
    assert_eq!(hosted.follow(&spare).await.err(), Some(Refusal::TooManyHosts.into()));
    let maker = hosted.replace(&hosted.host).await;
    for device in friends.iter().chain([&finder, &hosted.host]) {
        assert!(!hosted.is_host(device).await);
    }
    assert!(hosted.refuses(&spare).await);
    assert_eq!(hosted.store.delete_tournament(hosted.code, &maker).await, Ok(()));
}

async fn a_link_expires(database: &Database) {
    let hosted = Hosted::of(&open(database).await, 0, |_| {}).await;
    let start = UnixTime::now();
    let links = [
        hosted.link_of(&hosted.host).await,
        hosted.store.recover_tournament(hosted.code).await.unwrap(),
    ];
    let mut head = database.run("SELECT state FROM samok_documents").await.remove(0);
    for lifetime in [LINK_LIFETIME, RECOVERY_LIFETIME] {
        for made in start.0..=UnixTime::now().0 {
            let expires = |at| format!(r#""expires":{at}"#);
            head = head.replace(&expires(made + lifetime.as_secs()), &expires(made));
        }
    }
    database
        .run(format!("UPDATE samok_documents SET state = '{head}', version = version + 1"))
        .await;
    assert!(hosted.refuses(&links[0]).await && hosted.refuses(&links[1]).await);
}
