### The ladder.

ladder-name = 闯关
ladder-heading = 🪜 **闯关** · { $summary }
ladder-summary = 已过 { $won }/{ $stages } 关 · ★ { $stars }/{ $most }
ladder-stage = 第 { $number } 关：{ $who }
ladder-title = 第 { $number } 关：{ $host } vs { $guest } 扮演的 { $who }
ladder-title-web = 第 { $number } 关：{ $host } vs { $guest }
ladder-lesson = 💡 **{ $topic }**：{ $lesson }
ladder-rumour = 👀 { $rumour }
ladder-habit = 🔎 **习惯揭秘**：{ $habit }
ladder-you-first = 你先手
ladder-bot-first = { $who }先手
ladder-first = 本关由 { $player } 先手。
ladder-your-items = 你持有 { $items }
ladder-star-rule = ★ 过关。★ 在 { $par } 次猜测以内过关。★ 最多只猜一次已被线索排除的组合。用了提示或辅助就没有星星。
ladder-stars = 已过关，{ $count }/3 星
ladder-locked = 未解锁
ladder-play = 开始
ladder-next = 下一关
ladder-again = 再试一次
ladder-pick = 选择其他关卡
ladder-won = **第 { $number } 关通过：{ $stars }**
ladder-missed-careful = ☆ 你有 { $count } 次猜了已被线索排除的组合。想拿这颗星，最多只能有一次。
ladder-missed-quick = ☆ 你猜了 { $calls } 次。想拿这颗星，不能超过 { $par } 次。
ladder-missed-all = ☆ 想拿星星，过关时就不能用提示或辅助。
ladder-completed = 🏆 这就是最后一关。恭喜全部通关！
refusal-stage-locked = 这一关还没解锁。用 `/numeron ladder` 查看你的下一关。
refusal-stage-locked-web = 这一关还没解锁。请先通过前面的关卡。

stage-1-name = 🐹 哈姆
stage-1-topic = EAT 和 BITE
stage-1-lesson = EAT 是数字对、位置也对。BITE 是数字对、位置不对。
stage-1-rumour = 哈姆个头小，也喜欢小东西。
stage-1-habit = 哈姆只藏 0 到 4。猜的时候不用考虑 5 到 9。
stage-1-hello = 我的数字正好塞得进腮帮子！
stage-1-won = 我赢啦！有瓜子奖励吗？
stage-1-lost = 吱！你偷看我的腮帮子！

stage-2-name = 🐰 米米
stage-2-topic = HIGH&LOW
stage-2-lesson = 查明哪几位是 5–9，哪几位是 0–4。用完之后，本回合照样能猜。
stage-2-rumour = 米米从来只往坡上蹦。
stage-2-habit = 米米的数字总是从左到右越来越大，比如 258。知道了数字，就知道了顺序。
stage-2-hello = 蹦呀蹦，步步高！
stage-2-won = 到山顶啦，我是第一名！
stage-2-lost = 呀！你早就在山顶等着啦。

stage-3-name = 🐢 卡梅
stage-3-topic = SLASH
stage-3-lesson = 查明最大数字与最小数字的差。差是 2，就说明三个数字相连，比如 4、5、6。
stage-3-rumour = 卡梅最讨厌一文不值的东西。
stage-3-habit = 卡梅从不藏 0，猜的时候不用考虑它。SLASH 是 8，就一定有 1 和 9。
stage-3-hello = 不急不急，没有一步是白走的。
stage-3-won = 瞧，不怕慢，就怕站。
stage-3-lost = 哎哟，你们年轻人可真快。

stage-4-name = 🐞 点点
stage-4-topic = TARGET
stage-4-lesson = 指定一个数字，查明它在不在、在第几位。
stage-4-rumour = 点点有个幸运数字，数数瓢虫背上有几颗星就知道了。
stage-4-habit = 点点的谜底里一定有 7。用 TARGET 查 7，就知道它在第几位。
stage-4-hello = 今天感觉运气不错。其实天天都不错！
stage-4-won = 又是我走运！
stage-4-lost = 我的好运都写在背上了吗？

stage-5-name = 🐱 小玉
stage-5-topic = 后手
stage-5-lesson = 你比对手慢一步，每条线索都不能浪费。对手的猜测也可能是线索。
stage-5-rumour = 小玉总是先玩自己的玩具。
stage-5-habit = 小玉第一次猜的，就是她自己谜底的数字，只是换了顺序。所以只剩五种可能。
stage-5-hello = 猫先走。这是规矩。
stage-5-won = 理所当然。好了，上饭。
stage-5-lost = 让你的。本喵只是困了。

stage-6-name = 🦀 卡尼
stage-6-topic = DOUBLE
stage-6-lesson = 一回合猜两次，但要亮出自己的一个数字。留到只剩几种可能时再用。
stage-6-rumour = 卡尼左右两只钳子，加起来总是一样重。
stage-6-habit = 卡尼的首位和末位加起来总是 9，比如 247。找到一个，就知道另一个。
stage-6-hello = 两只钳子，连猜两次。咔嚓咔嚓！
stage-6-won = 这局归我啦。咔嚓咔嚓！
stage-6-lost = 两只钳子都被你按住了。

stage-7-name = 🐗 乌力
stage-7-topic = SHUFFLE
stage-7-lesson = 重排你的谜底，对手就得重新找位置。
stage-7-rumour = 乌力从来不懂什么叫留一手。
stage-7-habit = 乌力每回合都用道具，直到用光。等乌力快猜中时再用 SHUFFLE，那些道具查到的位置就全作废了。
stage-7-hello = 冲啊！有什么全使出来！
stage-7-won = 一路冲到底！
stage-7-lost = 没刹住……

stage-8-name = 🦝 砰太
stage-8-topic = 假动作
stage-8-lesson = SHUFFLE 和 CHANGE 可以不改谜底。是真是假，要到对局结束才揭晓。
stage-8-rumour = 砰太的变身术远近闻名，可谁也没见它成功过。
stage-8-habit = 砰太的 SHUFFLE 从来不动谜底。不用理会，之前的线索全都可信。
stage-8-hello = 看好了，我会七十二变！
stage-8-won = 我赢喽！肚皮敲起来，咚咚！
stage-8-lost = 我的尾巴露出来了？

stage-9-name = 🦎 里昂
stage-9-topic = CHANGE
stage-9-lesson = 换掉自己的一个数字：LOW（0–4）换 LOW，HIGH（5–9）换 HIGH。对手会知道是第几位，以及它是 HIGH 还是 LOW。
stage-9-rumour = 里昂爱变色，但总是挑排在最前面的那种颜色。
stage-9-habit = 里昂用 CHANGE 时，总是换成谜底里原本没有的、最小的 LOW 或 HIGH 数字。先试 0 或 5。
stage-9-hello = 趁还看得见我，多看两眼。
stage-9-won = 还是胜利的颜色最衬我。
stage-9-lost = 你怎么知道我是什么颜色？

stage-10-name = 🐘 佐佐
stage-10-topic = 四位数
stage-10-lesson = 现在有 5040 种组合。先找数字，再排顺序。
stage-10-rumour = 佐佐的象群里，总是个头最大的领头。
stage-10-habit = 佐佐的第一位总是最大的，比如 8305。猜的时候把最大的数字放在最前面。
stage-10-hello = 四条腿，四位数。我过目不忘。
stage-10-won = 这场胜利，我会记一辈子。
stage-10-lost = 这一局，我记住了。

stage-11-name = 🐯 托拉
stage-11-topic = 六个道具齐上阵
stage-11-lesson = 每回合可以用一个。前期用 HIGH&LOW、SLASH 和 TARGET，对手逼近时防守，最后用 DOUBLE 收尾。
stage-11-rumour = 托拉一被逼急，就会掉头杀个回马枪。
stage-11-habit = 托拉的 SHUFFLE 总是把谜底倒过来，123 会变成 321。把之前的线索倒着看就行。
stage-11-hello = 使出全力吧。我也不会留情。
stage-11-won = 你犹豫了。我没有。
stage-11-lost = 老虎尾巴竟被你揪住了。

stage-12-name = { character-master }
stage-12-topic = 逆风局
stage-12-lesson = 夫子先手，有六个道具，你只有四个。落后时，要敢于冒险。
stage-12-rumour = 为了这堂课，夫子立誓不与左邻右舍来往。
stage-12-habit = 这一关，夫子不会同时藏两个相差 1 的数字，比如 4 和 5。每找到一个数字，就能排除比它大 1 和小 1 的数字。
stage-12-hello = 你已登得很高。只剩最后一课。
stage-12-won = 行百里者半九十。再来吧。
stage-12-lost = 为师已没有什么可教你的了。
