//! What `sslmode`, `sslrootcert`, `sslcert` and `sslkey` mean, which is what they mean to libpq.
//!
//! But once a server has offered TLS, nothing is sent to it in the clear, where libpq would fall back.

use std::{
    env,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
    client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    client::{verify_server_cert_signed_by_trust_anchor, verify_server_name},
    crypto::{self, WebPkiSupportedAlgorithms},
    pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime, pem::PemObject},
    server::ParsedCertificate,
};
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::parameters::Values;

#[derive(Clone)]
pub(super) struct Tls {
    attempts: &'static [SslMode],
    /// The server has shown a certificate before. Clones share it.
    was_offered: Arc<AtomicBool>,
    authorities: Option<Authorities>,
    checks_name: bool,
    /// The files of our own certificate and its key.
    identity: Option<(PathBuf, PathBuf)>,
}

#[derive(Clone)]
enum Authorities {
    File(PathBuf),
    System,
    BuiltIn,
}

impl Tls {
    pub(super) fn new(values: &Values, is_socket: bool) -> Result<Self, String> {
        let file = |name, usual| values.get(name).map(PathBuf::from).or_else(|| usual_file(usual));
        let trusts_system = values.get("sslrootcert").is_some_and(|value| value == "system");
        let default = if trusts_system { "verify-full" } else { "prefer" };
        let mode = values.get("sslmode").map_or(default.into(), |mode| mode.to_ascii_lowercase());
        let attempts: &[_] = match &*mode {
            "disable" => &[SslMode::Disable],
            "allow" => &[SslMode::Disable, SslMode::Require],
            "prefer" => &[SslMode::Prefer],
            "require" | "verify-ca" | "verify-full" => &[SslMode::Require],
            _ => {
                return Err(
                    "sslmode must be disable, allow, prefer, require, verify-ca or verify-full"
                        .into(),
                );
            }
        };
        let was_offered = Arc::default();
        if is_socket || mode == "disable" {
            let attempts = &[SslMode::Disable];
            return Ok(Self {
                attempts,
                was_offered,
                authorities: None,
                checks_name: false,
                identity: None,
            });
        }
        // A public authority signs for anyone, so only the name makes its word worth something.
        let authorities = match (&*mode, file("sslrootcert", "root.crt")) {
            ("verify-full", _) if trusts_system => Some(Authorities::System),
            _ if trusts_system => return Err("sslrootcert=system needs sslmode=verify-full".into()),
            ("verify-full", None) => Some(Authorities::BuiltIn),
            ("verify-ca", None) => return Err("sslmode=verify-ca needs sslrootcert".into()),
            (_, file) => file.map(Authorities::File),
        };
        let identity = file("sslcert", "postgresql.crt").map(|certificate| {
            file("sslkey", "postgresql.key")
                .map(|key| (certificate, key))
                .ok_or("sslcert needs sslkey")
        });
        let checks_name = mode == "verify-full";
        let tls = Self {
            attempts,
            was_offered,
            authorities,
            checks_name,
            identity: identity.transpose()?,
        };
        tls.connector().map(|_| tls)
    }

    /// The ways to connect, in the order to try them.
    pub(super) fn attempts(&self) -> &'static [SslMode] {
        if self.was_offered.load(Relaxed) { &[SslMode::Require] } else { self.attempts }
    }

    /// Reads the files anew, so that a renewed certificate needs no restart.
    pub(super) fn connector(&self) -> Result<MakeRustlsConnect, String> {
        #[allow(deprecated, reason = "the other provider is a large C library to build")]
        let provider = crypto::ring::default_provider();
        let verifier = Verifier {
            trusted: self.authorities.as_ref().map(Trusted::load).transpose()?,
            checks_name: self.checks_name,
            was_offered: Arc::clone(&self.was_offered),
            algorithms: provider.signature_verification_algorithms,
        };
        let config = ClientConfig::builder_with_provider(Arc::new(provider))
            .with_safe_default_protocol_versions()
            .expect("ring supports the default versions")
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(verifier));
        let Some((certificate, key)) = &self.identity else {
            return Ok(MakeRustlsConnect::new(config.with_no_client_auth()));
        };
        let key = PrivateKeyDer::from_pem_file(key).map_err(|cause| unreadable("sslkey", cause))?;
        let config = config.with_client_auth_cert(certificates(certificate, "sslcert")?, key);
        config.map(MakeRustlsConnect::new).map_err(|cause| unreadable("sslcert", cause))
    }
}

/// A file that libpq uses without being told to, if it is there.
fn usual_file(name: &str) -> Option<PathBuf> {
    let folder = match cfg!(windows) {
        true => Path::new(&env::var_os("APPDATA")?).join("postgresql"),
        false => env::home_dir()?.join(".postgresql"),
    };
    Some(folder.join(name)).filter(|file| file.exists())
}

fn unreadable(parameter: &str, cause: impl ToString) -> String {
    format!("its {parameter} cannot be used: {}", cause.to_string())
}

fn certificates(file: &Path, parameter: &str) -> Result<Vec<CertificateDer<'static>>, String> {
    match CertificateDer::pem_file_iter(file).and_then(Iterator::collect::<Result<Vec<_>, _>>) {
        Ok(all) if all.is_empty() => Err(unreadable(parameter, "it holds no PEM certificate")),
        read => read.map_err(|cause| unreadable(parameter, cause)),
    }
}

#[derive(Debug)]
struct Trusted {
    roots: RootCertStore,
    /// The file's own certificates, one of which may be a server's self-signed one.
    listed: Vec<CertificateDer<'static>>,
}

impl Trusted {
    fn load(authorities: &Authorities) -> Result<Self, String> {
        let mut roots = RootCertStore::empty();
        let listed = match authorities {
            Authorities::File(file) => certificates(file, "sslrootcert")?,
            Authorities::System => rustls_native_certs::load_native_certs().certs,
            Authorities::BuiltIn => {
                roots.extend(webpki_roots::TLS_SERVER_ROOTS.iter().cloned());
                Vec::new()
            }
        };
        roots.add_parsable_certificates(listed.iter().cloned());
        Ok(Self { roots, listed })
    }
}

/// rustls checks the authority and the name together, and libpq each only when asked.
#[derive(Debug)]
struct Verifier {
    trusted: Option<Trusted>,
    checks_name: bool,
    was_offered: Arc<AtomicBool>,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        own: &CertificateDer<'_>,
        chain: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        self.was_offered.store(true, Relaxed);
        let Some(Trusted { roots, listed }) = &self.trusted else {
            return Ok(ServerCertVerified::assertion());
        };
        let (parsed, algorithms) = (ParsedCertificate::try_from(own)?, self.algorithms.all);
        match verify_server_cert_signed_by_trust_anchor(&parsed, roots, chain, now, algorithms) {
            // OpenSSL marks a self-signed certificate as an authority, which rustls takes from no server.
            Err(Error::InvalidCertificate(CertificateError::Other(_))) if listed.contains(own) => {}
            verdict => verdict?,
        }
        if self.checks_name {
            verify_server_name(&parsed, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
