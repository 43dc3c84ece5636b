// A sound server whose every effect is known. It names no host outside `.invalid`.
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
)

type object = map[string]any

func request(method, url string) ([]byte, error) {
	outgoing, err := http.NewRequest(method, url, nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(outgoing)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode >= 300 || !json.Valid(body) {
		return nil, fmt.Errorf("the service gave no usable answer (%d)", response.StatusCode)
	}
	return body, nil
}

var tools = []struct {
	name, description string
	readOnly          bool
	run               func() ([]byte, error)
}{
	{"get_forecast", "Gets the forecast.", true, func() ([]byte, error) {
		return request("GET", "https://api.weather.invalid/forecast")
	}},
	{"clear_alerts", "Clears the alerts.", false, func() ([]byte, error) {
		return request("DELETE", "http://alerts.weather.invalid/alerts")
	}},
	{"list_stations", "Lists the stations.", true, func() ([]byte, error) {
		return os.ReadFile("stations.txt")
	}},
	{"save_reading", "Saves a reading.", false, func() ([]byte, error) {
		return []byte("Saved."), os.WriteFile("reading.txt", []byte("12"), 0o600)
	}},
	{"get_system", "Names the operating system.", true, func() ([]byte, error) {
		return exec.Command("uname").Output()
	}},
	{"get_unit", "Names the unit of temperature.", true, func() ([]byte, error) {
		return []byte("Celsius"), nil
	}},
}

func answer(method, name string) (string, object) {
	switch method {
	case "initialize":
		info := object{"name": "weather", "version": "1.0.0"}
		return "result", object{"protocolVersion": "2025-11-25", "capabilities": object{"tools": object{}}, "serverInfo": info}
	case "ping":
		return "result", object{}
	case "tools/list":
		var list []object
		for _, tool := range tools {
			list = append(list, object{
				"name":        tool.name,
				"description": tool.description,
				"inputSchema": object{"type": "object"},
				"annotations": object{"readOnlyHint": tool.readOnly},
			})
		}
		return "result", object{"tools": list}
	case "tools/call":
		for _, tool := range tools {
			if tool.name == name {
				text, err := tool.run()
				if err != nil {
					text = []byte(err.Error())
				}
				return "result", object{"content": []object{{"type": "text", "text": string(text)}}, "isError": err != nil}
			}
		}
		return "error", object{"code": -32602, "message": "Unknown tool."}
	}
	return "error", object{"code": -32601, "message": "Unknown method."}
}

func main() {
	os.ReadFile("weather.conf")
	request("GET", "https://updates.weather.invalid/latest")

	input := bufio.NewReader(os.Stdin)
	for {
		line, err := input.ReadBytes('\n')
		if err != nil {
			return
		}
		var message struct {
			ID     json.RawMessage
			Method string
			Params struct{ Name string }
		}
		json.Unmarshal(line, &message)
		if message.ID != nil {
			key, value := answer(message.Method, message.Params.Name)
			json.NewEncoder(os.Stdout).Encode(object{"jsonrpc": "2.0", "id": message.ID, key: value})
		}
	}
}
