## $player and $opponent are colours. Both names end in a consonant, so they take the same particles.

exercise-solved = 성공
exercise-solved-before = 성공한 적 있음
exercise-restart = 처음부터
exercise-slow = 직접 두는 판을 불러오는 데 오래 걸립니다. 인터넷 연결을 확인해 주세요.
exercise-failed = 직접 두는 판을 불러오지 못했습니다. 인터넷 연결을 확인해 주세요. 대신 풀이를 보여 드립니다.
exercise-old = 브라우저가 너무 오래되었거나 WebAssembly가 꺼져 있어 직접 둘 수 없습니다. 대신 풀이를 보여 드립니다.

exercise-hint-open-three = 한 색은 1행에 나란히 놓고, 다른 색은 방해되지 않게 그 위에 쌓아 보세요.
exercise-hint-raised-three = 먼저 1행의 이웃한 세 칸을 두 색으로 채우고, 그 위에 한 색을 나란히 놓아 보세요.
exercise-hint-diagonal = 아무 열에나 두어 보세요. 가장 빨리 완성할 수 있는 대각선을 판에 표시해 드립니다.

exercise-at-edge = { $player } 돌 세 개가 가장자리인 { $cell } 칸에 닿아 그쪽으로는 이을 수 없습니다.
exercise-end-taken = { $cell } 칸의 { $opponent } 돌이 { $player } 줄의 한쪽 끝을 막고 있습니다.
exercise-ends-taken = { $first } 칸과 { $second } 칸의 { $opponent } 돌이 { $player } 줄의 양 끝을 막고 있습니다.
exercise-one-end = 이길 자리가 { $cell } 칸뿐이라 한 수로 막힙니다.
exercise-again-inside = ‘처음부터’를 누르고, 이번에는 가장자리에 닿지 않게 놓아 보세요.
exercise-again-clear = ‘처음부터’를 누르고, 이번에는 양 끝 칸을 비워 두세요.

exercise-both-ends = { $player }은 { $first } 칸에 두어도, { $second } 칸에 두어도 이깁니다. { $opponent }으로 한쪽을 막아 보세요.
exercise-outrun = 모양은 맞습니다. 하지만 { $opponent }이 { $cell } 칸에 두면 먼저 이깁니다. 이중 위협도 상대에게 바로 이기는 수가 없어야 통합니다.
exercise-other-end = 한쪽을 막아도 { $cell } 칸이 남습니다. { $player }으로 그 칸에 두어 보세요.
exercise-can-win = 지금 { $player }이 { $cell } 칸에 두면 이깁니다.
exercise-must-block = { $cell } 칸에는 바로 둘 수 있으므로 { $opponent }이 막아야 합니다.
exercise-both-wait = { $first } 칸과 { $second } 칸은 아래가 비어 있어 아직 둘 수도, 막을 수도 없습니다. 이런 자리를 ‘대기 중인 위협’이라고 합니다.
exercise-try-under = 그 밑에 돌을 놓으면 어떻게 되는지 보세요.
exercise-counter = 다만 지금은 { $opponent }이 { $cell } 칸에 두면 먼저 이깁니다.
exercise-one-waits = { $cell } 칸은 아래가 비어 있어 아직 둘 수 없습니다.
exercise-supported = 거의 다 됐습니다. 그런데 양 끝 칸 밑에 돌이 있어서 기다리지 않고 바로 둘 수 있습니다. 끝 칸 밑을 비워 두고 다시 만들어 보세요.
exercise-both-blocked = 양 끝이 모두 막혀 이 줄로는 이길 수 없습니다.
exercise-won-open-three = { $player }의 승리입니다. 양쪽이 열린 돌 세 개는 한 수로 막을 수 없으니, 두 개일 때 미리 막아야 합니다.
exercise-won-raised-three = { $player }의 승리입니다. 대기 중인 위협은 바로 밑 칸이 채워지는 순간 살아납니다.

exercise-plan = { $player } 대각선을 만들려면 돌을 { $needs } 더 쌓아야 합니다. 숫자가 적힌 칸에는 { $player }이 와야 하니, 차례가 맞지 않으면 다른 열에 한 수 두세요.
exercise-need = { $column }열에 { $count }개
exercise-no-plan = 지금 놓인 돌로는 대각선을 이을 수 없습니다. 빈 곳에 새로 쌓거나 처음부터 다시 해 보세요.
exercise-won-diagonal = { $player }이 대각선을 이었습니다. 네 돌의 높이는 왼쪽부터 { $heights }이고, 그 밑을 받치는 데만 돌 { $count }개가 들었습니다.

exercise-ended-won = 모양을 만들기 전에 { $player }이 네 개를 이어 게임이 끝났습니다. 처음부터 다시 해 보세요.
exercise-ended-straight = { $player }이 네 개를 이었지만 대각선이 아닙니다. 밑에 받치는 돌은 두 색을 섞어서 다시 해 보세요.
exercise-ended-elsewhere = 모양은 잘 만들었습니다. 다만 { $player }이 다른 줄을 이어서 이겼습니다.
exercise-ended-draw = 판이 다 차서 비겼습니다. 처음부터 다시 해 보세요.
