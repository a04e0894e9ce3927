package p

type (
	List  struct{ next *List }
	Tree  []Tree
	Nodes = []Node
	Node  struct{ children Nodes }

	Box[T any] struct{ value T }
	Ref[T any] struct{ value *T }
	Linked     struct{ next Ref[Linked] }

	Ordered[T Ordered[T]] interface{ Less(T) bool }
)

type Outer struct{ inner Inner } // ERROR "invalid recursive type Outer"
type Inner struct{ outer [1]Outer }

type Boxed struct{ self Box[Boxed] } // ERROR "invalid recursive type Boxed"

type Loop = *Loop // ERROR "invalid recursive type Loop"

type Sized [len(Sized{})]int // ERROR "invalid recursive type Sized"

type Embeds interface{ Embeds } // ERROR "invalid recursive type Embeds"

const chicken = egg // ERROR "initialization cycle"
const egg = chicken

var total int = sum() // ERROR "initialization cycle for total"

func sum() int { return total }

var inferred = func() int { return inferred }() // ERROR "initialization cycle for inferred"
