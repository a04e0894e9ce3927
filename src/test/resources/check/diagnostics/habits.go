package p

type Point struct{ X int }

func (p Point) Norm() int { return this.X }

func add(int a, int b) int { return a + b }

func sum(numbers ...int) double { return 0 }

func main() {
	list, text, n := []int{1}, "ab", 3
	append(list, list.length)
	list = append(list, list)
	text[0] = 'c'
	if text[0] == "a" || text == nil {
		inner := "n = " + n
		total := 1
	}
	if n {
		n = total
	}
	var boxed any = null
	n = boxed
	n = int(text)
	n = Point(1, 2).X
	n = Point{}.Norm
	var _ error = "bad"
	var _ []byte = text
	var _ []any = list
	_ = json.Marshal
}
