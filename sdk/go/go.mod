module axle

go 1.22
