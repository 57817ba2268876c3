//! The baseline: a process that does nothing but write one event to each of its sockets in turn.

use std::io::{Read, Write};
use std::net::Ipv4Addr;

/// A GET is added to the streams. A POST writes the next call to them all, in an event of `size` bytes.
pub fn serve(size: usize) {
    let listener = std::net::TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    println!("Host: http://127.0.0.1:{}/host#token=none", listener.local_addr().unwrap().port());
    let (mut streams, mut calls) = (Vec::new(), Vec::new());
    for mut stream in listener.incoming().map(Result::unwrap) {
        let mut request = [0; 1024];
        assert!(stream.read(&mut request).unwrap() > 0);
        stream.set_nodelay(true).unwrap();
        if request.starts_with(b"GET") {
            stream.write_all(b": open\n\n").unwrap();
            streams.push(stream);
            continue;
        }
        calls.push("1");
        let event = format!("{:size$}\n\n", format!(r#"data: {{"calls":[{}]}}"#, calls.join(",")));
        streams.iter_mut().for_each(|stream| stream.write_all(event.as_bytes()).unwrap());
        stream.write_all(b"HTTP/1.0 200 OK\r\n\r\n{}").unwrap();
    }
}
