right:
  - name: the whole order as its id
    edits: [{ replace: "`${order.user}-${Date.now()}`", with: JSON.stringify(order) }]
  - name: a number made of the shop and its count
    edits: [{ replace: "`${order.user}-${Date.now()}`", with: order.no * 1000 + order.shop.charCodeAt(0) }]
  - name: a count of each user's orders in keyed state
    edits:
      - replace: ".map((order) => {"
        with: |-
          .map((order) => ({ ...order, count: 1 }))
          .keyBy((order) => order.user)
          .reduce((before, order) => ({ ...order, count: before.count + 1 }))
          .map((order) => {
      - { replace: Date.now(), with: order.count }
wrong:
  - name: a random id
    edits: [{ replace: Date.now(), with: Math.random() }]
    fails: firstOfEachId
  - name: the order's number alone
    edits: [{ replace: "`${order.user}-${Date.now()}`", with: order.no }]
    fails: firstOfEachId
  - name: the user and the amount, which two orders can share
    edits: [{ replace: Date.now(), with: order.amount }]
    fails: firstOfEachId
  - name: the user and the number, which two shops can share
    edits: [{ replace: Date.now(), with: order.no }]
    fails: firstOfEachId
  - name: a counter in a variable, which a restart loses
    edits:
      - { replace: "const env =", with: "let next = 0;\nconst env =" }
      - { replace: "`${order.user}-${Date.now()}`", with: next++ }
    fails: firstOfEachId
  - name: checkpoints so close together that these failures undo nothing
    edits: [{ replace: (3000), with: (100) }]
    fails: checkpoints
