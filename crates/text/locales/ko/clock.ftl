# A game's clock.

clock-label = 한 사람당 제한 시간
clock-none = 제한 없음
clock-quick = 빠르게: { $setting }
clock-normal = 보통: { $setting }
clock-calm = 넉넉하게: { $setting }
clock-minutes = { $count }분
clock-seconds = { $count }초
clock-setting = { $time }, 둘 때마다 +{ $increment }초
clock-invited = 제한 시간: { $setting }
clock-own = 내 남은 시간
clock-of = { $who }의 남은 시간
clock-warning = { $count }초 남았습니다.
