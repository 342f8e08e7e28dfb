//! A server for a browser on this machine. Each connection gets a thread and one answer: a pool
//! would leave some of the connections that a browser opens at once waiting behind idle ones.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::{Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use ureq::http::Response;

/// Browsers send every cookie of 127.0.0.1, whichever port set it.
const LONGEST_HEAD: u64 = 256 << 10;
const MOST_HEADERS: usize = 128;
const IDLE_TIME: Duration = Duration::from_secs(120);

/// Stops when dropped.
#[must_use = "the server stops when this is dropped"]
pub struct WebServer {
    address: SocketAddr,
    stop: Arc<AtomicBool>,
}

impl WebServer {
    /// `answer` gets a request's method, and its path with the query. Bodies are ignored.
    pub fn start(
        listener: TcpListener,
        answer: impl Fn(&str, &str) -> Response<Vec<u8>> + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let server = Self {
            address: listener.local_addr()?,
            stop: Arc::default(),
        };
        let (stop, answer) = (server.stop.clone(), Arc::new(answer));
        thread::spawn(move || {
            let connections = listener.incoming().flatten();
            for stream in connections.take_while(|_| !stop.load(Ordering::SeqCst)) {
                let answer = answer.clone();
                // A browser may hang up at any time, so the outcome is of no interest.
                thread::spawn(move || serve(&stream, &*answer));
            }
        });
        Ok(server)
    }
}

impl Drop for WebServer {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::SeqCst);
        // Wakes the thread that waits for a connection.
        let _ = TcpStream::connect(self.address);
    }
}

fn serve(
    mut stream: &TcpStream,
    answer: &dyn Fn(&str, &str) -> Response<Vec<u8>>,
) -> io::Result<()> {
    stream.set_read_timeout(Some(IDLE_TIME))?;
    let mut input = BufReader::new(stream.take(LONGEST_HEAD));
    let mut head = Vec::new();
    let reply = loop {
        if input.read_until(b'\n', &mut head)? == 0 {
            return Ok(());
        }
        let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
        let mut request = httparse::Request::new(&mut headers);
        match (request.parse(&head), request.method.zip(request.path)) {
            (Ok(httparse::Status::Partial), _) => {}
            (Ok(_), Some((method, path))) => break encode(&answer(method, path), method != "HEAD"),
            _ => break b"HTTP/1.1 400 Bad Request\r\nConnection: close\r\n\r\n".to_vec(),
        }
    };
    stream.write_all(&reply)?;
    // Closing with input unread would reset the connection, and could lose the reply.
    stream.shutdown(Shutdown::Write)?;
    io::copy(&mut input, &mut io::sink()).map(drop)
}

fn encode(response: &Response<Vec<u8>>, with_body: bool) -> Vec<u8> {
    let (status, length) = (response.status(), response.body().len());
    let mut reply =
        format!("HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {length}\r\n")
            .into_bytes();
    for (name, value) in response.headers() {
        reply.extend([name.as_ref(), &b": "[..], value.as_bytes(), b"\r\n"].concat());
    }
    reply.extend(b"\r\n");
    if with_body {
        reply.extend(response.body());
    }
    reply
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_of_connections_is_answered_while_others_stay_silent() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let send = |text: &str| {
            let mut stream = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
            stream.set_read_timeout(Some(IDLE_TIME / 2)).unwrap();
            stream.write_all(text.as_bytes()).unwrap();
            stream
        };
        let _silent = [(); 6].map(|()| send(""));
        let ok = "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: 4\r\n\r\n";
        let mut asked: Vec<_> = (0..6)
            .map(|n| {
                (
                    send(&format!("GET /a?{n} HTTP/1.1\r\nHost: a\r\n\r\n")),
                    format!("{ok}/a?{n}"),
                )
            })
            .collect();
        asked.push((send("HEAD /abc HTTP/1.1\r\n\r\n"), ok.into()));
        asked.push((
            send("not HTTP at all\r\n"),
            "HTTP/1.1 400 Bad Request\r\nConnection: close\r\n\r\n".into(),
        ));

        let _server = WebServer::start(listener, |_, path| Response::new(path.into())).unwrap();
        for (stream, expected) in &asked {
            assert_eq!(io::read_to_string(stream).unwrap(), *expected);
        }
    }
}
