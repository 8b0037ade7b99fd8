//! `samok-site`, as released.

use std::fmt::Debug;

use samok_site::{Resource, RoomPreview, Site, StaticHost};

use crate::checks::Auto;

const _: &str = samok_site::CONTENT_POLICY;

// Resource

implements!(Resource: Auto + Clone + Debug);
functions! {
    Resource:
    fn body(self: &Resource) -> &[u8];
    fn content_type(self: &Resource) -> &str;
    fn is_immutable(self: &Resource) -> bool;
}

// RoomPreview

implements!(RoomPreview: Auto + Clone + Debug);
functions! {
    RoomPreview:
    fn new(moves: &str, host_name: Option<&str>, guest_name: Option<&str>) -> RoomPreview;
}

// Site

implements!(Site: Auto + Debug + Default);
functions! {
    Site:
    fn new() -> Site;
    fn on_static_host(host: StaticHost) -> Site;
    fn with_public_url(self: Site, url: &str) -> Site;
    fn get(self: &Site, path: &str) -> Option<Resource>;
    fn answer(self: &Site, path: &str, query: &str, origin: &str) -> Option<Resource>;
    fn room_id(path: &str) -> Option<&str>;
    fn room(self: &Site, path: &str, origin: &str, room: Option<&RoomPreview>) -> Resource;
    fn not_found(self: &Site, path: &str) -> Resource;
}

fn site_files(it: &Site) -> impl Iterator<Item = (String, Resource)> + Send + Sync {
    it.files()
}

// StaticHost

implements!(StaticHost: Auto + Clone + Debug + Default);
functions! {
    StaticHost:
    fn new() -> StaticHost;
    fn with_base_path(self: StaticHost, path: &str) -> StaticHost;
    fn with_server(self: StaticHost, url: &str) -> StaticHost;
}
