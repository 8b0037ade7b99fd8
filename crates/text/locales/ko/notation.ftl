# Reading positions.

notation-zero = { $ply }번째 수: 0열은 없습니다. 열 번호는 1~7입니다
notation-no-such-column = { $ply }번째 수: { $column }열은 없습니다
notation-not-a-move = { $ply }번째 수: “{ $found }” 부분은 열 번호가 아닙니다. 4453처럼 1~7의 숫자로 적으세요
notation-column-full = { $ply }번째 수: { $column }열은 가득 찼습니다
notation-game-over = { $ply }번째 수: 게임은 { $last }번째 수에서 이미 끝났습니다
notation-wrong-cell = { $ply }번째 수: { $column }열에 넣은 돌은 { $named } 칸이 아니라 { $lands } 칸에 놓입니다
notation-numbering = { $expected }번이 올 자리에 { $found }번이 있습니다
notation-moves-per-number = { $number }번에 적힌 수가 모자라거나 많습니다. 번호마다 한 수씩, 또는 두 수씩 적으세요
notation-floating = { $cell } 칸의 돌 아래가 비어 있습니다
notation-upside-down = 판의 위아래가 뒤집힌 것 같습니다. 맨 윗줄부터 적으세요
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
notation-ambiguous = 여러 가지 판으로 읽힐 수 있습니다. 4453처럼 수순을 적거나, . X O로 맨 윗줄부터 여섯 줄을 적으세요
notation-bad-json = JSON 형식이 잘못되었거나 중간에 끊겼습니다
notation-no-position = 판을 찾지 못했습니다. 4453 같은 수순, 판 그림, pos= 값이 있는 링크, “board”나 “moves”가 있는 JSON을 넣으세요
notation-several = 판이 여러 개입니다. 하나씩 넣으세요
notation-not-in-form = “{ $form }” 형식이 아닙니다
notation-too-long = 한도인 { $limit }바이트보다 깁니다

## Notes

notation-note-label = { $first }열에 둔 한 수로 읽고 나머지는 이름표로 보았습니다. 두 수라면 { $first }{ $second }처럼 붙여 쓰세요
notation-note-groups = { $first }까지만 수순으로 읽고 나머지는 이름표로 보았습니다. 모두 수순이라면 붙여 쓰세요
notation-note-began = “{ $mark }” 돌이 하나 더 많으므로 먼저 둔 플레이어 1로 읽었습니다
notation-note-mark = “mark” 값이 둘 차례인 쪽과 달라 무시했습니다
notation-note-ruler = 이 판이 들어오기 전에 { $line }번째 줄을 수순으로 읽어 답했습니다. 판의 열 번호였다면 그 답은 무시하세요
notation-note-matrix = 마지막 여섯 줄을 여섯 판으로 읽었지만, 가득 찬 판 하나일 수도 있습니다

## What only the command line says

cli-hint-zero = { $text }. 0부터 센 기록이라면 --zero-based 옵션을 붙이세요. 다른 줄도 0부터 세었을 수 있어 여기서 멈춥니다
cli-hint-zero-based = { $text }. --zero-based 옵션을 쓰면 열 번호는 0~6입니다
cli-hint-first = { $text }. 먼저 둔 쪽은 --first 옵션으로 정합니다
cli-hint-grid = { $text }. 판 하나라면 --from grid 옵션을 붙이세요
cli-note-empty = 입력에 판이 하나도 없습니다
cli-help-from = 형식을 알아서 찾지 않고 이 형식만 읽습니다
cli-help-to = 판을 그리는 대신 이 형식으로 적습니다
cli-help-zero_based = 입력의 열 번호를 0~6으로 읽습니다
cli-help-first = 판 그림에서 양쪽 돌 수가 같을 때 먼저 둔 쪽
