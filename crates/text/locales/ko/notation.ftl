# Reading positions.

notation-zero = { $ply }수: 0열은 없습니다. 열 번호는 1~7입니다
notation-no-such-column = { $ply }수: { $column }열은 없습니다
notation-not-a-move = { $ply }수: “{ $found }” 부분은 열 번호가 아닙니다. 4453처럼 1~7의 숫자로 적으세요
notation-column-full = { $ply }수: { $column }열은 가득 찼습니다
notation-game-over = { $ply }수: 게임은 { $last }수에서 이미 끝났습니다
notation-wrong-cell = { $ply }수: { $column }열에 넣은 돌은 { $named } 칸이 아니라 { $lands } 칸에 놓입니다
notation-numbering = { $expected }번이 올 자리에 { $found }번이 있습니다
notation-moves-per-number = { $number }번에 적힌 수가 모자라거나 많습니다. 번호마다 한 수씩, 또는 두 수씩 적으세요
notation-floating = { $cell } 칸의 돌 아래가 비어 있습니다
notation-counts = 돌이 { $more }개 대 { $fewer }개입니다. 번갈아 두므로 두 개 이상 차이 날 수 없습니다
notation-overlap = { $cell } 칸에 양쪽 돌이 겹쳐 있습니다
notation-both-won = 양쪽 모두 네 개를 이었습니다. 게임은 한쪽이 먼저 이으면 끝납니다
notation-played-on = 어떤 순서로 두어도 나올 수 없는 판입니다. 네 개를 이은 뒤에도 돌을 더 두었습니다
notation-unreachable = 어떤 순서로 두어도 나올 수 없는 판입니다
notation-other-side-began = 반대쪽이 먼저 두었을 때만 나올 수 있는 판입니다
notation-cell-count = 칸이 { $cells }개입니다. 7 x 6 판만 쓸 수 있습니다
notation-grid-size = { $columns } x { $rows } 판입니다. 7 x 6 판만 쓸 수 있습니다
notation-row-length = 7칸이 아니라 { $cells }칸인 줄이 있습니다
notation-unknown-mark = “{ $found }” 표시는 빈칸도, 두 가지 돌 중 하나도 아닙니다
notation-ambiguous = 어떤 판인지 분명하지 않습니다. 4453처럼 수순을 적거나, . X O로 맨 윗줄부터 여섯 줄을 적으세요
notation-bad-json = JSON 형식이 잘못되었거나 중간에 끊겼습니다
notation-no-position = 판을 찾지 못했습니다. 4453 같은 수순, 판 그림, pos= 값이 있는 링크, “board”나 “moves”가 있는 JSON을 넣으세요
notation-several = 판이 여러 개입니다. 하나씩 넣으세요
notation-not-in-form = “{ $form }” 형식이 아닙니다
notation-misread = 이 줄로 보아 앞의 { $line }번째 줄을 잘못 읽었습니다. 그 줄에 낸 답도 틀렸습니다
notation-wrong-turn = “{ $mark }” 돌이 둘 차례라고 적혀 있지만, 그 돌이 상대보다 많습니다
notation-rounded = 수순이 숫자로 반올림되어 뒷자리가 사라졌습니다. 스프레드시트에서는 텍스트로 저장하세요
notation-planes = 판이 플레이어마다 한 겹씩 나뉘어 있어 어느 겹이 누구 것인지 알 수 없습니다. 0, 1, 2로 된 행렬 하나로 넣으세요
notation-in-a-row = { $length }개를 이어야 하는 게임입니다. 네 개를 잇는 게임만 쓸 수 있습니다
notation-text-beside-grid = 판 그림 옆에 다른 글이 함께 적혀 있습니다. 수순이나 판 그림 중 하나만 넣으세요
notation-field-count = 이 행의 값은 { $fields }개인데 머리글은 { $expected }개입니다. 구분 기호가 든 값은 따옴표로 감싸세요
notation-unknown-header = 위의 머리글에 moves나 board라는 열도, 42칸을 하나씩 적는 열도 없습니다
notation-open-quote = 따옴표가 닫히지 않아 뒤의 줄까지 이 행으로 읽었습니다
notation-too-long = 너무 깁니다. { $limit }바이트까지 읽을 수 있습니다

## Input that can be read in several ways

notation-doubt = 여러 가지로 읽을 수 있습니다. { $readings }
notation-way-counts-from = 열을 { $value }부터 세었습니다
notation-way-labelled = 맨 앞의 숫자만 수순입니다
notation-way-all-moves = 모두 수순입니다
notation-way-id-first = 맨 앞의 숫자는 일련번호입니다
notation-way-game-per-line = 줄마다 다른 게임입니다
notation-way-move-per-line = 모든 줄이 한 게임입니다
notation-way-full-board = 가득 찬 판 하나입니다
notation-way-began = “{ $value }” 돌이 먼저 두었습니다
notation-way-rows = 윗줄부터 적었습니다
notation-way-rows-up = 아랫줄부터 적었습니다
notation-way-columns = 열마다 아래에서 위로 적었습니다
notation-way-columns-down = 열마다 위에서 아래로 적었습니다
notation-way-cells-from = 판은 { $value }번째 값부터입니다
