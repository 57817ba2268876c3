//! A phone or the host, speaking HTTP from a loopback address of its own.

use std::net::Ipv4Addr;

use serde_json::Value;
use tokio::net::{TcpSocket, TcpStream};

#[derive(Clone)]
pub struct Device {
    pub address: Ipv4Addr,
    pub port: u16,
    pub key: Option<String>,
}

impl Device {
    pub async fn open(&self, request: &str, body: &str, buffer: Option<u32>) -> TcpStream {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind((self.address, 0).into()).unwrap();
        buffer.into_iter().for_each(|size| socket.set_recv_buffer_size(size).unwrap());
        let stream = socket.connect((Ipv4Addr::LOCALHOST, self.port).into()).await.unwrap();
        let key = self.key.iter().map(|key| format!("Authorization: Bearer {key}\r\n")).collect::<String>();
        let text = format!(
            "{request} HTTP/1.0\r\nHost: localhost\r\n{key}Content-Length: {}\r\n\r\n{body}",
            body.len()
        );
        stream.writable().await.unwrap();
        assert_eq!(stream.try_write(text.as_bytes()).unwrap(), text.len());
        stream
    }

    pub async fn ask(&self, request: &str, body: Value) -> Value {
        let (stream, mut reply) = (self.open(request, &body.to_string(), None).await, String::new());
        while read_more(&stream, &mut reply).await {}
        assert!(reply.starts_with("HTTP/1.0 200"), "{reply}");
        serde_json::from_str(reply.split_once("\r\n\r\n").unwrap().1).unwrap()
    }
}

pub async fn read_more(stream: &TcpStream, text: &mut String) -> bool {
    let mut bytes = [0; 8192];
    loop {
        stream.readable().await.unwrap();
        if let Ok(count) = stream.try_read(&mut bytes) {
            *text += std::str::from_utf8(&bytes[..count]).unwrap();
            return count > 0;
        }
    }
}
