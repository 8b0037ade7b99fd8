# Saving a file by hand, in a browser that ignores downloads.

file-title = 이 브라우저에서는 파일이 저장되지 않을 수 있습니다
file-by-hand-library = 아래 글을 복사해 메모에 붙여 두세요. 어느 브라우저에서든 내 기보의 ‘글로 가져오기’에 붙여 넣으면 됩니다.
file-by-hand-text = 아래 글을 복사해 메모에 붙여 두세요.
file-by-hand-table = 아래 글을 복사해 스프레드시트나 메시지에 붙여 넣으세요. 칸은 쉼표로 구분했습니다.
file-by-hand-picture = 그림을 길게 눌러 저장하거나 화면을 캡처하세요.
file-picture = 판 그림
file-text = 파일 내용
file-copy = 글 복사
file-copied = 복사했습니다.
file-selected = 글을 선택해 두었습니다. 길게 누르거나 Ctrl+C를 눌러 복사하세요.
file-close = 닫기
