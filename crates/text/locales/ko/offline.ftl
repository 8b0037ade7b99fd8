# Using the site without a network.

offline-heading = 인터넷 없이 쓰기
offline-checking = 이 기기에 저장된 내용을 확인하고 있습니다…
offline-ready = 둘이서 두기와 안내는 지금도 인터넷 없이 쓸 수 있습니다. 나머지를 저장하면 컴퓨터와 두기, 퍼즐, 분석, 복기도 할 수 있습니다.
offline-saving = 저장하고 있습니다. 끝날 때까지 이 페이지를 열어 두세요.
offline-saved = 이 기기에 모두 저장했습니다. 링크로 친구와 둘 때만 인터넷이 필요합니다.
offline-network = 파일을 받지 못해 저장을 멈췄습니다. 인터넷 연결을 확인한 뒤 이어서 저장해 주세요.
offline-quota = 기기에 저장 공간이 부족해 저장을 멈췄습니다. 공간을 비운 뒤 이어서 저장해 주세요.
offline-insecure = 이 주소에서는 사이트를 저장할 수 없습니다. HTTPS 주소나 localhost에서만 저장할 수 있습니다. 연결되어 있으면 다른 기능은 모두 쓸 수 있습니다.
offline-refused = 이 브라우저에는 사이트를 저장할 수 없습니다. 시크릿 창이거나 사이트 데이터가 차단되어 있는지 확인해 주세요. 연결되어 있으면 다른 기능은 모두 쓸 수 있습니다.
offline-progress = 저장 진행률
offline-button-save = 모두 저장 ({ $megabytes } MB)
offline-button-resume = 이어서 저장 ({ $megabytes } MB 남음)
offline-button-retry = 다시 시도
offline-button-saving = 저장 중…
offline-button-saved = 저장 완료
offline-install = 앱으로 설치
offline-install-by-hand = 앱으로 설치하려면 공유 메뉴에서 ‘홈 화면에 추가’를 누르세요. 앱은 저장 공간을 따로 쓰므로 앱을 열어서 저장해 주세요.

unsaved-title = 아직 저장하지 않은 페이지입니다
unsaved-description = 지금은 사이트에 연결할 수 없습니다. 연결된 뒤 내 기보 맨 아래의 ‘모두 저장’을 누르면 이 페이지도 인터넷 없이 쓸 수 있습니다.
unreachable-title = 친구와 두려면 인터넷이 필요합니다
unreachable-description = 지금은 사이트에 연결할 수 없습니다. 이 기기에서 둘이서 둘 수는 있습니다.
reconnecting-title = 방에 연결할 수 없습니다
reconnecting-description = 자리와 판은 그대로 있습니다. 다시 연결되면 저절로 방에 들어갑니다.
